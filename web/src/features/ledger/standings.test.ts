import { expect, it } from 'vitest'
import type { Standing } from './api'
import { placeOf, ruleSetsIn, under } from './standings'

const standing = (id: string, ...parts: [rules: string, rounds: number, points: number][]) =>
  ({
    user: { id },
    by_rules: parts.map(([rules, rounds, points]) => ({ rules, rounds, points, wins: 0 })),
  }) as Standing

const ALL = [
  standing('ann', ['putian', 1, 100], ['standard', 3, -4]),
  standing('bo', ['standard', 3, 2]),
  standing('cy', ['putian', 1, -100], ['standard', 3, 2]),
]

it('ranks each rule set by its own points, and lets equals share a place', () => {
  expect(ruleSetsIn(ALL)).toEqual(['standard', 'putian'])
  const standard = under(ALL, 'standard')
  expect(standard.map((each) => [each.user.id, each.points, placeOf(standard, each)])).toEqual([
    ['bo', 2, 1],
    ['cy', 2, 1],
    ['ann', -4, 3],
  ])
  expect(under(ALL, 'putian').map(({ user }) => user.id)).toEqual(['ann', 'cy'])
})
