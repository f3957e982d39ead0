/** What groups are worth by a rule set's table. For display only: the server judges. */

import { isGold, rankOf, standsAlone } from '../cards'
import { findGroups, mannerOf } from '../grouping'
import type { Card, Meld, RuleSet, View } from '../types'

type Points = RuleSet['points']

export function pointsOf(kind: string, cards: readonly Card[], points: Points): number {
  const family = cards.some(isGold) ? 'gold' : cards.some(standsAlone) && 'generals'
  const variety = kind === 'soldiers' && cards.length === 4 ? 'four' : family
  return points[`${kind} of ${variety}`] ?? points[kind] ?? 0
}

function kindOf(cards: Card[]): string {
  if (new Set(cards).size > 1)
    return cards.every((card) => rankOf(card) === 'P') ? 'soldiers' : 'run'
  return ['single', 'pair', 'kan'][cards.length - 1] ?? 'yu'
}

/** Of the viewer's exposed groups, and of the hand grouped with the fewest cards loose. */
export function pointsHeld(view: View, ruleSet: RuleSet): number {
  const { points } = ruleSet
  const worth = (cards: Card[]) => pointsOf(kindOf(cards), cards, points)
  const exposed = ({ kind, cards }: Meld) =>
    kind === 'chi' ? worth(cards) : pointsOf(kind, cards, points)
  const { groups } = findGroups(view.hand, { ...mannerOf(view, ruleSet), worth })
  const melds = view.melds[view.seat ?? 0] ?? []
  return [...groups.map(worth), ...melds.map(exposed)].reduce((sum, each) => sum + each, 0)
}
