import { readFileSync } from 'node:fs'
import { beforeAll, expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { allowedBy, choiceIn, describeChoice, switched, tableOptions } from './choice'
import { STANDARD, TUSAC } from './sample-rule-set'
import { explainSwitch, settingsOf, switchesOf } from './switches'

beforeAll(() => loadLanguage('en'))

it.each([STANDARD, TUSAC])('knows the manual’s switches for $rules.name', ({ rules }) => {
  const rows = readFileSync('../docs/house-rules.md', 'utf8')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim().replace(/`/g, '')))
  const column = rows.find(([, first]) => first === 'Switch')?.indexOf(rules.name) ?? 0
  const listed = rows.filter(([, first]) => /^[a-z]+(_[a-z]+)+$/.test(first))
  const spell = (value: unknown) =>
    value === true ? 'yes' : value === false ? 'no' : (value ?? '')
  expect(Object.fromEntries(listed.map((cells) => [cells[1], cells[column]]))).toEqual(
    Object.fromEntries(
      Object.entries(rules).flatMap(([name, value]) =>
        name === 'name' ? [] : [[name, `${spell(value)}`]],
      ),
    ),
  )
})

it.each(
  [STANDARD, TUSAC].flatMap((ruleSet) => switchesOf(ruleSet).map((name) => ({ name, ruleSet }))),
)('has a sentence of its own for each setting of $name', ({ name, ruleSet }) => {
  const sentences = settingsOf(name, ruleSet).map((value) =>
    explainSwitch(name, { ...ruleSet.rules, [name]: value }),
  )
  expect(new Set(sentences).size).toBe(sentences.length)
  expect(sentences.join()).not.toContain('four_color')
})

it('offers nothing that a rule set refuses', () => {
  const strict: typeof STANDARD = {
    ...STANDARD,
    switches: {
      ...STANDARD.switches,
      declare_kan: [false],
      next_dealer: ['opposite_on_big', 'winner'],
    },
  }
  expect(switchesOf(strict)).not.toContain('declare_kan')
  expect(settingsOf('next_dealer', strict)).toEqual(['opposite_on_big', 'winner'])
})

it('names changed rules as such, until the switch is put back', () => {
  const changed = switched({ rules: 'standard' }, 'chi_pair', true, STANDARD)
  const nameOf = (config: typeof changed) => describeChoice({ config })
  expect(nameOf(changed)).toBe('Standard rules, changed')
  expect(nameOf(switched(changed, 'chi_pair', false, STANDARD))).toBe('Standard rules')
})

it('leaves it to the server to name rules that were not saved', () => {
  const config = { rules: 'standard', chi_pair: true }
  expect(tableOptions({ config }, 4).rules_name).toBeUndefined()
  expect(tableOptions({ config, name: 'Ours' }, 4).rules_name).toBe('Ours')
})

it('keeps only what is sound of a stored choice', () => {
  function read(stored: unknown) {
    const choice = choiceIn(stored)
    return choice && allowedBy([STANDARD], choice)
  }
  expect([null, 7, { config: { rules: 'poker' } }].map(read)).toEqual([null, null, null])
  expect(
    read({
      name: 5,
      config: { rules: 'standard', chi_pair: false, cards_left_at_draw: 99, seed: 1 },
    }),
  ).toEqual({ config: { rules: 'standard', chi_pair: false } })
})
