/** What the rules page shows under a table's rules. */

import { isGold, parseCards, standsAlone } from '@/shared/cards/cards'
import type { Card, Rules, RuleSet } from '../types'
import { namesUnder } from '../words'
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

type Hand = readonly (readonly [kind: GroupKind, cards: string])[]

const BIG_WIN: Hand = [
  ['peng', 'GE GE GE'],
  ['kai', 'WC WC WC WC'],
  ['run', 'YR YH YC'],
  ['run', 'RK RA RE'],
  ['pair', 'GH GH'],
  ['soldiers', 'YP RP GP'],
  ['single', 'J2'],
  ['pair', 'WA WA'],
]
const BIG_WIN_WITHOUT_GOLD: Hand = [
  ['peng', 'GE GE GE'],
  ['kai', 'WC WC WC WC'],
  ['kan', 'YC YC YC'],
  ['run', 'RK RA RE'],
  ['pair', 'GH GH'],
  ['soldiers', 'YP RP GP WP'],
  ['pair', 'WA WA'],
]
const WIN_ON_POINTS: Hand = [
  ['kan', 'GE GE GE'],
  ['soldiers', 'YP RP GP WP'],
  ['run', 'RK RA RE'],
  ['run', 'YR YH YC'],
  ['single', 'WK'],
  ['peng', 'GC GC GC'],
  ['pair', 'GH GH'],
  ['pair', 'WA WA'],
]

/** A run with one card doubled, which shows what `guard_trash` forbids. */
export const DOUBLED_RUN = parseCards('RR RR RH RC')

/** A winning hand, and the figures of its payment under the switches in force. */
export function workedWin(rules: Rules, ruleSet: RuleSet) {
  const bigWin = hasGold(ruleSet) ? BIG_WIN : BIG_WIN_WITHOUT_GOLD
  const groups = (needsPoints(ruleSet) ? WIN_ON_POINTS : bigWin).map(([kind, text]) => {
    const cards = parseCards(text)
    return { cards, points: pointsOf(kind, cards, ruleSet, rules) }
  })
  const points = groups.reduce((sum, group) => sum + group.points, 0)
  const base = rules.base_payment ?? ruleSet.base_payment
  return { groups, figures: { base, points, payment: (base + points) * ruleSet.big_multiplier } }
}

const playUnder = ({ chi_pair, keep_generals, declare_kan }: Rules) => [
  'deal',
  ...(declare_kan ? ['declare'] : []),
  chi_pair ? 'turnWithPairs' : 'turn',
  keep_generals ? 'flipKeeping' : 'flip',
  'claim',
  keep_generals ? 'declineKeeping' : 'decline',
]

const payUnder = ({ losers_settle, next_dealer }: Rules) => [
  'payment',
  losers_settle === false ? 'noSide' : 'side',
  'dealer',
  ...(next_dealer === 'flip' ? ['flipForDealer'] : []),
]

/** Each section that the rules call for, with its paragraphs in the wording of their switches. */
export function sectionsUnder(rules: Rules, { locks_kan }: RuleSet) {
  const { guard_trash, must_peng } = rules
  const sections = {
    play: playUnder(rules),
    kan: locks_kan ? ['locked', 'mustKai'] : [],
    trash: guard_trash === null ? [] : ['meaning', guard_trash ? 'guarded' : 'unguarded'],
    peng: must_peng === null ? [] : [must_peng ? 'compulsory' : 'optional'],
    pay: payUnder(rules),
  }
  // Only a rule set's own words explain its limits.
  return Object.entries(sections)
    .map(([section, paragraphs]) => ({ section, paragraphs }))
    .filter(
      ({ section, paragraphs }) =>
        paragraphs.length > 0 && namesUnder(rules.name, `rules.${section}`).length > 0,
    )
}

/** Where the sources are silent or differ. That a drawn round is paid is for the switch to say. */
export const decisionsUnder = ({ name, losers_settle }: Rules) =>
  namesUnder(name, 'rules.decisions').filter((each) => each !== 'drawn' || losers_settle)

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
