import type { RuleSet } from '../types'

export const SET_NAMES = ['standard', 'putian', 'shihu'] as const

export const hasGold = ({ points }: RuleSet) => 'single of gold' in points

/** Such rules pay by the points above that least, with no big win and no side payments. */
export const needsPoints = ({ least_points }: RuleSet) => least_points > 0

/** Known beforehand, so that a newcomer reads the rules without waiting for the server. */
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
  },
  seats: [4],
  refuses: [],
  points: {
    pair: 0,
    single: 1,
    'single of gold': 3,
    run: 1,
    soldiers: 1,
    'soldiers of four': 2,
    peng: 1,
    triplet: 1,
    kan: 3,
    'kan of gold': 9,
    kai: 6,
    yu: 8,
    'yu of gold': 24,
  },
  least_points: 0,
  turns_bonus_card: false,
  soldier_pairs: true,
  kan_of_generals: true,
}
