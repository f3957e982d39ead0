// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { createApp, nextTick } from 'vue'
import { i18n, loadLanguage } from '@/shared/i18n'
import { describeRules, isBuiltInName } from '../names'
import RulesOptions from './RulesOptions.vue'
import { STANDARD } from '../sample-rule-set'

const VILLAGE = {
  ...STANDARD,
  rules: { ...STANDARD.rules, name: 'village' },
  seats: [2, 3],
  switches: { chi_pair: [false, true], declare_kan: [false] },
}

it('offers a rule set that has no words, under the name that the server gives it', async () => {
  vi.stubGlobal('fetch', async () => Response.json([STANDARD, VILLAGE]))
  await loadLanguage('en')
  const onChange = vi.fn()
  const root = document.body.appendChild(document.createElement('div'))
  createApp(RulesOptions, { onChange }).use(createPinia()).use(i18n).mount(root)
  const labels = () => [...root.querySelectorAll('label')]
  await vi.waitFor(() =>
    expect(labels().map((label) => label.textContent.trim())).toEqual(['Standard', 'village']),
  )

  labels()[1].click()
  root.querySelector<HTMLElement>('[data-test=edit-rules]')?.click()
  await nextTick()
  expect(onChange).toHaveBeenLastCalledWith({ config: { rules: 'village' }, seats: 3 })
  const switches = [...root.querySelectorAll<HTMLElement>('[data-switch]')]
  expect(switches.map(({ dataset }) => dataset.switch)).toEqual(['chi_pair'])
  expect(root.textContent).not.toContain('four_color')

  expect(['village', 'village+', 'standard+', 'Ours+'].map(describeRules)).toEqual([
    'village',
    'village, changed',
    'Standard rules, changed',
    undefined,
  ])
  expect(['Village+', 'default', 'Ours'].map(isBuiltInName)).toEqual([true, true, false])
})
