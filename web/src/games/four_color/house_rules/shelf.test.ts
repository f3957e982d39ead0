// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it } from 'vitest'
import { useHouseRules } from './shelf'

it('seats as many as were chosen under the same rule set, and otherwise four', () => {
  const shelf = useHouseRules(createPinia())
  shelf.chosen = { config: { rules: 'shihu' } }
  shelf.seats = 2

  const reloaded = useHouseRules(createPinia())
  expect(reloaded.options.seats).toBe(2)
  reloaded.chosen = { config: { rules: 'putian' } }
  expect(reloaded.options.seats).toBe(4)
})
