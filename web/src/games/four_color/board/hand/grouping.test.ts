import { expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import { findGroups, type GroupingRules } from './grouping'

it.each<[string, GroupingRules, string[], string]>([
  ['RP RP', {}, ['RP RP'], ''],
  ['RP RP', { soldierPairs: false }, [], 'RP RP'],
  ['GK GK GK', { kanOfGenerals: false }, ['GK', 'GK', 'GK'], ''],
  ['GK GK GK GK', { kanOfGenerals: false }, ['GK GK GK GK'], ''],
  ['RR RR RR RH RC', { owed: 1 }, ['RR RR RR'], 'RH RC'],
  ['RR RR RR RH RC GE GE GE', { owed: 1 }, ['RR RR', 'RR RH RC', 'GE GE GE'], ''],
])('groups %s under %j', (hand, rules, groups, loose) => {
  const found = findGroups(parseCards(hand), rules)
  expect(found.groups.map((group) => group.join(' '))).toEqual(groups)
  expect(found.loose.join(' ')).toBe(loose)
})
