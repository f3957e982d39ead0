// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { createApp, h, nextTick, shallowRef, type ComponentInternalInstance } from 'vue'
import { i18n, loadLanguage } from '@/shared/i18n'
import type { View } from '../../types'
import CardGrid from './CardGrid.vue'
import { viewOf } from '../sample-view'

type Rendered = Element & { __vueParentComponent: ComponentInternalInstance }

it('renders again only the cards that have changed', async () => {
  await loadLanguage('en')
  const view = shallowRef(viewOf('......'))
  const root = document.createElement('div')
  createApp(() => h(CardGrid, { view: view.value, isPlayable: true }))
    .use(i18n)
    .mount(root)
  await nextTick()

  // Each render of a component gives it a new tree.
  const trees = () =>
    [...root.querySelectorAll<Rendered>('[data-id]')].map(
      (card) => card.__vueParentComponent.subTree,
    )
  async function renderedFor(next: View) {
    const before = trees()
    view.value = next
    await nextTick()
    return trees().flatMap((tree, id) => (tree === before[id] ? [] : [id]))
  }

  expect(await renderedFor(viewOf('.A....'))).toEqual([1])
  expect(await renderedFor(viewOf('.A....'))).toEqual([])
  expect(await renderedFor(viewOf('.a..a.'))).toEqual([1, 4])
  expect(await renderedFor(viewOf('Ba.Ca.', { mismatch: true }))).toEqual([0, 3])
  expect(await renderedFor(viewOf('.a..a.'))).toEqual([0, 3])
})
