/** What stands between the viewer and the offered card. For display only: the server judges. */

import { holds, isGold, standsAlone, without } from '@/shared/cards/cards'
import { groupsWith } from '../hand/grouping'
import { canDo } from '../turn'
import type { Card, View } from '../../types'
import { breaksKan, limitOn } from './locks'

export type Obstacle =
  | 'none'
  | 'ownDiscard'
  | 'answered'
  | 'pengTrash'
  | 'chiTrash'
  | 'claimsFirst'
  | 'notYourTurn'
  | 'breaksKan'
  | 'generals'
  | 'gold'
  | 'pengIsFinal'
  | 'oneTwin'
  | 'noGroup'

const twinsOf = (card: Card, cards: Card[]) =>
  cards.filter((held) => held === card || (isGold(held) && isGold(card)))

/** Each choice from the hand that a 吃 of the card could lay down, were no 坎 in the way. */
function chiPartners(card: Card, { hand, house_rules }: View, soldierPairs?: boolean): Card[][] {
  if (isGold(card)) return [[]]
  return groupsWith(card, { soldierPairs })
    .filter(
      (group) =>
        new Set(group).size === group.length || (group.length === 2 && house_rules.chi_pair),
    )
    .map((group) => without(group, [card]))
    .filter((partners) => holds(hand, partners))
}

export function obstacleTo(view: View, soldierPairs?: boolean): Obstacle {
  const { offered, seat, hand, house_rules, phase } = view
  if (!offered || seat === null) return 'none'
  const { card, source } = offered
  if (source === 'discard' && offered.seat === seat) return 'ownDiscard'
  if (canDo(view, 'hu')) return 'none'

  const isOpen = (['kai', 'peng', 'chi'] as const).some((type) => canDo(view, type))
  if (!isOpen && phase !== 'claim' && limitOn('chi', view)) return 'chiTrash'
  if (limitOn('peng', view)) return 'pengTrash'
  if (isOpen) return 'none'

  const twins = twinsOf(card, hand)
  const mayPeng = house_rules.peng_generals || !standsAlone(card)
  const pengPartners = mayPeng && twins.length >= 2 ? [twins.slice(0, 2)] : []
  const hasPeng = view.melds[seat]?.some(
    ({ kind, cards }) => kind === 'peng' && twinsOf(card, cards).length > 0,
  )
  const isSpare = (partners: Card[]) => !breaksKan(partners, view)
  const hadClaim =
    twins.length >= 3 || pengPartners.some(isSpare) || (hasPeng && house_rules.peng_to_kai)
  if (hadClaim) return 'answered'

  const partners = chiPartners(card, view, soldierPairs)
  const firstToChi = (offered.seat + (source === 'flip' ? 0 : 1)) % view.hand_counts.length
  if (partners.some(isSpare) && phase === 'claim' && seat === firstToChi) {
    const barred = view.barred.filter(({ action }) => action.action_type === 'chi')
    return barred.length < partners.filter(isSpare).length ? 'claimsFirst' : 'chiTrash'
  }
  if (!mayPeng && twins.length > 0) return isGold(card) ? 'gold' : 'generals'
  if (partners.some(isSpare)) return 'notYourTurn'
  if (partners.length + pengPartners.length > 0) return 'breaksKan'
  if (hasPeng) return 'pengIsFinal'
  return twins.length > 0 ? 'oneTwin' : 'noGroup'
}
