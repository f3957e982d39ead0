/** What groups are worth by a rule set's table. For display only: the server judges. */

import { rankOf } from '@/shared/cards/cards'
import { findGroups, groupingRulesOf } from '../board/hand/grouping'
import type { Card, Meld, Rules, RuleSet, View } from '../types'

export type GroupKind = RuleSet['group_points'][number]['kind']

export function pointsOf(kind: GroupKind, cards: Card[], ruleSet: RuleSet, rules: Rules): number {
  const entry = ruleSet.group_points.find(
    ({ size, with_any, ...each }) =>
      each.kind === kind &&
      (!size || size === cards.length) &&
      (!with_any || cards.some((card) => with_any.includes(card))),
  )
  return (entry?.set_by ? rules[entry.set_by] : entry?.points) ?? 0
}

function kindOf(cards: Card[]): GroupKind {
  if (new Set(cards).size > 1)
    return cards.every((card) => rankOf(card) === 'P') ? 'soldiers' : 'run'
  return (['single', 'pair', 'kan'] as const)[cards.length - 1] ?? 'yu'
}

/** Of the viewer's exposed groups, and of the hand grouped with the fewest cards loose. */
export function pointsHeld(view: View, ruleSet: RuleSet): number {
  const worth = (cards: Card[]) => pointsOf(kindOf(cards), cards, ruleSet, view.house_rules)
  const exposed = ({ kind, cards }: Meld) =>
    kind === 'chi' ? worth(cards) : pointsOf(kind, cards, ruleSet, view.house_rules)
  const { groups } = findGroups(view.hand, { ...groupingRulesOf(view, ruleSet), worth })
  const melds = view.melds[view.seat ?? 0] ?? []
  return [...groups.map(worth), ...melds.map(exposed)].reduce((sum, each) => sum + each, 0)
}
