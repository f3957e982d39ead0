import { expect, it } from 'vitest'
import { parseCards } from '../cards'
import type { Meld, RuleSet, View } from '../types'
import { pointsHeld } from './points'
import { STANDARD } from './rule-sets'

const SHIHU_POINTS = {
  pair: 0,
  single: 1,
  run: 1,
  'run of generals': 2,
  soldiers: 3,
  'soldiers of four': 5,
  peng: 1,
  kan: 3,
  kai: 6,
  'kai of generals': 8,
  yu: 8,
  'yu of generals': 6,
}

const SHIHU: RuleSet = {
  ...STANDARD,
  points: SHIHU_POINTS,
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
