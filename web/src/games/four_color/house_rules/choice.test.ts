import { readFileSync } from 'node:fs'
import { beforeAll, expect, it } from 'vitest'
import { rulesName } from '@/components/rules-name'
import { loadLanguage } from '@/locales'
import { choiceIn, switched, tableOptions } from './choice'
import { STANDARD } from './rule-sets'
import { explainSwitch, settingsOf, SWITCHES, switchesOf } from './switches'

beforeAll(() => loadLanguage('en'))

it('knows the switches of the manual, and their standard settings', () => {
  const rows = readFileSync('../docs/house-rules.md', 'utf8').matchAll(
    /^\| `(\w+)` \|.*?\| `?(\w+)/gm,
  )
  const spell = (value: unknown) => (value === true ? 'yes' : String(value || 'no'))
  expect(Object.fromEntries(Array.from(rows, ([, name, setting]) => [name, setting]))).toEqual(
    Object.fromEntries(SWITCHES.map((name) => [name, spell(STANDARD.rules[name])])),
  )
})

it.each(SWITCHES)('has a sentence of its own for each setting of %s', (name) => {
  const sentences = settingsOf(name, STANDARD).map((value) =>
    explainSwitch(name, { ...STANDARD.rules, [name]: value }),
  )
  expect(new Set(sentences).size).toBe(sentences.length)
  expect(sentences.join()).not.toContain('four_color')
})

it('offers nothing that a rule set refuses', () => {
  const strict: typeof STANDARD = {
    ...STANDARD,
    refuses: [
      ['declare_kan', true],
      ['next_dealer', 'flip'],
    ],
  }
  expect(switchesOf(strict)).not.toContain('declare_kan')
  expect(settingsOf('next_dealer', strict)).toEqual(['opposite_on_big', 'winner'])
})

it('names changed rules as such, until the switch is put back', () => {
  const changed = switched({ rules: 'standard' }, 'chi_pair', true, STANDARD)
  const nameOf = (config: typeof changed) => rulesName(tableOptions({ config }, 4).rules_name ?? '')
  expect(nameOf(changed)).toBe('Standard rules, changed')
  expect(nameOf(switched(changed, 'chi_pair', false, STANDARD))).toBe('Standard rules')
})

it('keeps only what is sound of a stored choice', () => {
  expect([null, 7, { config: { rules: 'poker' } }].map(choiceIn)).toEqual([null, null, null])
  expect(
    choiceIn({
      name: 5,
      config: { rules: 'putian', chi_pair: false, cards_left_at_draw: 99, seed: 1 },
    }),
  ).toEqual({ config: { rules: 'putian', chi_pair: false } })
})
