/** Why a card stays in the hand. For display only: the server judges. */

import { isGold, standsAlone, tripletsIn, without } from '@/shared/cards/cards'
import type { Action, Card, View } from '../../types'

export type Lock = 'general' | 'gold' | 'kan' | 'guard_trash'

/** Whether the hand would hold too few 坎 without these cards. */
export const breaksKan = (cards: Card[], { hand, owed, seat }: View) =>
  tripletsIn(without(hand, cards)).length < (owed[seat ?? 0] ?? 0)

/** The limit of the rule set that forbids a kind of move, if one does. */
export const limitOn = (type: Action['action_type'], { barred }: View) =>
  barred.find(({ action }) => action.action_type === type)?.reason

export function lockOn(card: Card, view: View): Lock | undefined {
  if (view.house_rules.keep_generals && standsAlone(card)) return isGold(card) ? 'gold' : 'general'
  if (breaksKan([card], view)) return 'kan'
  const isBarred = view.barred.some(
    ({ action }) => action.action_type === 'play' && action.action_data.card === card,
  )
  return isBarred ? 'guard_trash' : undefined
}
