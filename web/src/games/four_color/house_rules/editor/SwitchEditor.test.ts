// @vitest-environment happy-dom
import { expect, it, vi } from 'vitest'
import { createApp } from 'vue'
import { i18n, loadLanguage } from '@/shared/i18n'
import { TUSAC } from '../sample-rule-set'
import SwitchEditor from './SwitchEditor.vue'

it.each([
  [0, [1]],
  [3, [2, 4]],
  [20, [19]],
])('steps the base payment from %i only to %j', async (base_payment, reached) => {
  await loadLanguage('en')
  const [root, onSet] = [document.createElement('div'), vi.fn()]
  const rules = { ...TUSAC.rules, base_payment }
  const props = { name: 'base_payment', rules, ruleSet: TUSAC, onSet }
  createApp(SwitchEditor, props).use(i18n).mount(root)
  root.querySelectorAll('button').forEach((button) => button.click())
  expect(onSet.mock.calls.flat()).toEqual(reached)
})
