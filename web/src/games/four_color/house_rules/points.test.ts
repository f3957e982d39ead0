import { expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import type { Meld, RuleSet, View } from '../types'
import { pointsHeld, pointsOf } from './points'
import { entry, STANDARD } from './sample-rule-set'

const with_any = parseCards('YK RK GK WK')

const SHIHU_POINTS: RuleSet['group_points'] = [
  entry('soldiers', 5, { size: 4 }),
  entry('pair', 0),
  entry('single', 1),
  entry('run', 2, { with_any }),
  entry('run', 1),
  entry('soldiers', 3),
  entry('peng', 1),
  entry('kan', 3),
  entry('kai', 8, { with_any }),
  entry('kai', 6),
  entry('yu', 6, { with_any }),
  entry('yu', 8),
]

const SHIHU: RuleSet = {
  ...STANDARD,
  group_points: SHIHU_POINTS,
  soldier_pairs: false,
  kan_of_generals: false,
}

const meld = (kind: Meld['kind'], cards: string): Meld => ({ kind, cards: parseCards(cards) })

it.each([
  [10, 'RR RR RR RR YK GK', []],
  [8, 'YK GK', [meld('kai', 'RR RR RR RR')]],
  [39, 'RR RR RR RR YR YR YR YR GC GC GC GC WA WA WA WA RK RK RK RK GK', []],
  [15, 'YP YP YP RP RP RP GP GP GP WP WP WP', []],
  [3, 'WH', [meld('chi', 'RK RA RE'), meld('chi', 'GH GH'), meld('peng', 'YP YP YP')]],
])('counts %i under shihu for %s', (points, hand, melds) => {
  const view = {
    seat: 0,
    owed: [0],
    hand: parseCards(hand),
    melds: [melds],
  }
  expect(pointsHeld(view as View, SHIHU)).toBe(points)
})

it('takes the points of a 开 of gold from the switch in force', () => {
  const rules = { ...STANDARD.rules, gold_kai_points: 18 } as const
  const kai = (cards: string) => pointsOf('kai', parseCards(cards), STANDARD, rules)
  expect([kai('J1 J2 J3 J4'), kai('WC WC WC WC')]).toEqual([18, 6])
})
