import { GOLD } from '@/shared/cards/cards'
import type { RuleSet } from '../types'

type Entry = RuleSet['group_points'][number]

export const entry = (kind: Entry['kind'], points: number, only?: Partial<Entry>): Entry => ({
  kind,
  points,
  size: null,
  with_any: null,
  set_by: null,
  ...only,
})

const UP_TO_20 = Array.from({ length: 21 }, (_, count) => count)

/** For tests: the standard rules as the server lists them, with only the points of a 开. */
export const STANDARD: RuleSet = {
  rules: {
    name: 'standard',
    cards_left_at_draw: 8,
    chi_pair: false,
    keep_generals: false,
    peng_generals: true,
    peng_to_kai: true,
    gold_kai_points: 6,
    declare_kan: false,
    next_dealer: 'opposite_on_big',
    four_soldiers_points: 2,
    base_payment: 3,
    losers_settle: true,
    guard_trash: null,
    must_peng: null,
  },
  seats: [4],
  refuses: [],
  group_points: [
    entry('kai', 6, { with_any: [...GOLD], set_by: 'gold_kai_points' }),
    entry('kai', 6),
  ],
  switches: {
    chi_pair: [false, true],
    keep_generals: [false, true],
    peng_generals: [false, true],
    peng_to_kai: [false, true],
    declare_kan: [false, true],
    gold_kai_points: [6, 18],
    next_dealer: ['opposite_on_big', 'flip', 'winner'],
    losers_settle: [false, true],
    four_soldiers_points: [2, 4],
    base_payment: UP_TO_20,
    cards_left_at_draw: UP_TO_20,
  },
  faces: [...'YRGW']
    .flatMap((colour) => [...'KAERHCP'].map((rank) => colour + rank))
    .concat('J1', 'J2', 'J3', 'J4', 'J5'),
  base_payment: 3,
  big_multiplier: 2,
  stuck_payment: 0,
  paid_to_losers: ['kai', 'kan', 'yu'],
  least_points: 0,
  turns_bonus_card: false,
  soldier_pairs: true,
  kan_of_generals: true,
  locks_kan: false,
  reveals_card: true,
}

export const TUSAC: RuleSet = {
  ...STANDARD,
  rules: {
    ...STANDARD.rules,
    name: 'tusac',
    cards_left_at_draw: 7,
    chi_pair: true,
    keep_generals: true,
    peng_generals: false,
    peng_to_kai: false,
    gold_kai_points: null,
    next_dealer: 'winner',
    four_soldiers_points: 4,
    guard_trash: true,
    must_peng: true,
  },
  seats: [2, 3, 4],
  group_points: [
    entry('soldiers', 4, { size: 4, set_by: 'four_soldiers_points' }),
    ...(['single', 'run', 'soldiers', 'peng'] as const).map((kind) => entry(kind, 1)),
    entry('kan', 3),
    entry('kai', 6),
    entry('yu', 8),
  ],
  switches: {
    guard_trash: [false, true],
    must_peng: [false, true],
    losers_settle: [false, true],
    four_soldiers_points: [2, 4],
    base_payment: UP_TO_20,
    cards_left_at_draw: UP_TO_20,
  },
  faces: STANDARD.faces.filter((face) => !face.startsWith('J')),
  locks_kan: true,
  reveals_card: false,
}
