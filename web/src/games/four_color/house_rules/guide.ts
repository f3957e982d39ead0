/** What the rules page shows under a table's rules. */

import { isGold, parseCards, standsAlone } from '@/shared/cards/cards'
import type { Card, Rules, RuleSet } from '../types'
import { pointsOf, type GroupKind } from './points'
import { hasGold, needsPoints } from './rule-sets'

const EXAMPLES: Record<GroupKind, string[]> = {
  pair: ['GH GH'],
  single: ['RK', 'J1'],
  run: ['RK RA RE', 'WR WH WC'],
  soldiers: ['YP RP GP', 'YP RP GP WP'],
  peng: ['GE GE GE', 'J1 J2 J3'],
  triplet: ['WA WA WA'],
  kan: ['YC YC YC', 'J1 J2 J3'],
  kai: ['WC WC WC WC', 'J1 J2 J3 J4', 'GK GK GK GK'],
  yu: ['RH RH RH RH', 'J1 J2 J3 J4', 'YK YK YK YK'],
}

type Worked = readonly (readonly [cards: string, points: number])[]

const FUJIAN_WIN: Worked = [
  ['GE GE GE', 1],
  ['WC WC WC WC', 6],
  ['YR YH YC', 1],
  ['RK RA RE', 1],
  ['GH GH', 0],
  ['YP RP GP', 1],
  ['J2', 3],
  ['WA WA', 0],
]
const SHIHU_WIN: Worked = [
  ['GE GE GE', 3],
  ['YP RP GP WP', 5],
  ['RK RA RE', 2],
  ['YR YH YC', 1],
  ['WK', 1],
  ['GC GC GC', 1],
  ['GH GH', 0],
  ['WA WA', 0],
]

export const workedWin = (ruleSet: RuleSet) => (needsPoints(ruleSet) ? SHIHU_WIN : FUJIAN_WIN)

/** The paragraphs of each section, in the wording that the switches call for. */
export const paragraphsUnder = ({ chi_pair, keep_generals, declare_kan, next_dealer }: Rules) => ({
  play: [
    'deal',
    ...(declare_kan ? ['declare'] : []),
    chi_pair ? 'turnWithPairs' : 'turn',
    keep_generals ? 'flipKeeping' : 'flip',
    'claim',
    keep_generals ? 'declineKeeping' : 'decline',
  ],
  pay: ['payment', 'side', 'dealer', ...(next_dealer === 'flip' ? ['flipForDealer'] : [])],
})

/** Each kind of group that the rules have, with an example of each way in which it scores. */
export function groupsUnder(rules: Rules, ruleSet: RuleSet) {
  const isShown = (kind: GroupKind, cards: Card[], usual: number, points: number) => {
    if (cards.some(isGold)) return hasGold(ruleSet) && (kind !== 'peng' || rules.peng_generals)
    // Four generals earn an example only where they score apart.
    return cards.length < 4 || !cards.every(standsAlone) || points !== usual
  }
  return (Object.keys(EXAMPLES) as GroupKind[])
    .filter((kind) => kind !== 'triplet' || rules.declare_kan)
    .map((kind) => {
      const all = EXAMPLES[kind]
        .map(parseCards)
        .map((cards) => ({ cards, points: pointsOf(kind, cards, ruleSet, rules) }))
      const usual = all[0]?.points ?? 0
      return {
        kind,
        examples: all.filter(({ cards, points }) => isShown(kind, cards, usual, points)),
      }
    })
}
