// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { beforeAll, expect, it, vi } from 'vitest'
import { createApp } from 'vue'
import { i18n, loadLanguage } from '@/shared/i18n'
import { LANGUAGES, type Language } from '@/shared/i18n/languages'
import { fetchRuleSets } from './house_rules/rule-sets'
import { STANDARD, TUSAC } from './house_rules/sample-rule-set'
import { describeChanges } from './house_rules/switches'
import RulesGuide from './RulesGuide.vue'
import type { Rules, RuleSet } from './types'

beforeAll(async () => {
  vi.stubGlobal('fetch', async () => Response.json([STANDARD, TUSAC]))
  await fetchRuleSets()
})

async function pageUnder({ rules }: RuleSet, switches: Partial<Rules>, language: Language = 'en') {
  await loadLanguage(language)
  const root = document.createElement('div')
  const app = createApp(RulesGuide, { houseRules: { ...rules, ...switches } })
  app.use(createPinia()).use(i18n).mount(root)
  const text = root.textContent
  app.unmount()
  return text
}

it.each(LANGUAGES)('tells Tứ Sắc in %s with no gold, and every figure', async (language) => {
  const page = await pageUnder(TUSAC, {}, language)
  expect(page).toContain('(3 + 15) × 2 = 36')
  expect(page).toContain('bụng')
  const changes = describeChanges(STANDARD.rules, TUSAC.rules).join()
  expect(page + changes).not.toMatch(/four_color|117|gold|金[条條札]|kim bài/)
})

it('has only the players’ words for Tứ Sắc in English', async () => {
  const page = await pageUnder(TUSAC, {})
  expect(page).toContain('No local player has checked')
  const changes = describeChanges(STANDARD.rules, TUSAC.rules).join()
  expect(page + changes).not.toMatch(/\b(chi|peng|kan|kai|yu|hu|points?|deck)\b/i)
})

it('sums up a change to another rule set, but spells out rules that have been changed', async () => {
  await loadLanguage('en')
  const changes = (before: Rules, name: string) => describeChanges(before, TUSAC.rules, name)
  expect(changes(STANDARD.rules, 'tusac')).toEqual([expect.stringContaining('no gold')])
  expect(changes(STANDARD.rules, 'tusac+').join()).toContain('must ăn đôi')
  expect(changes({ ...TUSAC.rules, must_peng: false }, 'tusac')).toEqual([
    expect.stringContaining('must ăn đôi'),
  ])
})

it('follows the switches of Tứ Sắc', async () => {
  const page = await pageUnder(TUSAC, {
    base_payment: 0,
    four_soldiers_points: 2,
    losers_settle: false,
    guard_trash: false,
    must_peng: false,
  })
  expect(page).toContain('(0 + 13) × 2 = 26')
  expect(page).not.toMatch(/bụng|must lower|When you may ăn đôi|also collect/)
  expect(page.match(/Changed/g)).toHaveLength(5)
})

it('follows the same switches under the standard rules', async () => {
  const usual = await pageUnder(STANDARD, {})
  expect(usual).toMatch(/pays the winner 3 plus.*also collect.*still paid after a drawn round/s)
  expect(usual).not.toMatch(/Changed|rác|locked/)
  const changed = await pageUnder(STANDARD, { base_payment: 10, losers_settle: false })
  expect(changed).toContain('pays the winner 10 plus')
  expect(changed).not.toMatch(/also collect|still paid/)
})
