import { expect, it } from 'vitest'
import { parseCards } from './cards'
import { findGroups, type Manner } from './grouping'

it.each<[string, Manner, string[], string]>([
  ['RP RP', {}, ['RP RP'], ''],
  ['RP RP', { soldierPairs: false }, [], 'RP RP'],
  ['GK GK GK', { kanOfGenerals: false }, ['GK', 'GK', 'GK'], ''],
  ['GK GK GK GK', { kanOfGenerals: false }, ['GK GK GK GK'], ''],
  ['RR RR RR RH RC', { owed: 1 }, ['RR RR RR'], 'RH RC'],
  ['RR RR RR RH RC GE GE GE', { owed: 1 }, ['RR RR', 'RR RH RC', 'GE GE GE'], ''],
])('groups %s under %j', (hand, manner, groups, loose) => {
  const found = findGroups(parseCards(hand), manner)
  expect(found.groups.map((group) => group.join(' '))).toEqual(groups)
  expect(found.loose.join(' ')).toBe(loose)
})
