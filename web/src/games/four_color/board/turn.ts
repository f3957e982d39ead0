import { sideOf, type Side } from '@/game-kit/seats/names'
import { sortCards, standsAlone } from '@/shared/cards/cards'
import { limitOn } from './refusals/locks'
import type { Action, Card, View } from '../types'

/** Play runs anticlockwise from the viewer. A spectator looks over seat 0's shoulder. */
export function positionOf(seat: number, { seat: viewer, hand_counts: { length } }: View): Side {
  return sideOf((seat - (viewer ?? 0) + length) % length, length)
}

export const canDo = ({ legal_actions }: View, type: Action['action_type']) =>
  legal_actions.some(({ action_type }) => action_type === type)

export const mustAct = (view: View) =>
  view.legal_actions.some(({ action_type }) => action_type !== 'pass')

export function playableCards({ legal_actions }: View): Card[] {
  return legal_actions.flatMap((action) =>
    action.action_type === 'play' ? [action.action_data.card] : [],
  )
}

/** The whole group that a 吃 would lay down. Other actions have none to choose. */
export const groupOf = (action: Action, offered: Card | undefined): Card[] =>
  action.action_type === 'chi' && offered ? sortCards([...action.action_data.cards, offered]) : []

/** The answer that shows nothing of the hand: to let one's own flip go, or to declare no 坎. */
export const decliningAnswer = ({ phase, legal_actions }: View): Action | undefined =>
  legal_actions.find((action) =>
    action.action_type === 'declare'
      ? action.action_data.count === 0
      : action.action_type === 'pass' && phase === 'own',
  )

/** That answer, when there is no other. */
export const forcedPass = (view: View): Action | undefined =>
  view.legal_actions.length === 1 ? decliningAnswer(view) : undefined

const mustTake = ({ phase, house_rules, offered }: View) =>
  phase === 'own' && house_rules.keep_generals && !!offered && standsAlone(offered.card)

/** While answers are secret, only the viewer's own part is known. */
export function isOnTurn(view: View, seat: number): boolean {
  if (view.phase === 'claim' || view.phase === 'declare')
    return seat === view.seat && view.legal_actions.length > 0
  return view.phase !== 'over' && seat === view.current_player_index
}

/** Which sentence says what the table is waiting for. */
export function promptOf(view: View, hasRaisedCard: boolean): string {
  const can = (type: Action['action_type']) => canDo(view, type)
  if (view.phase === 'over') return 'over'
  if (view.phase === 'declare') {
    if (!can('declare')) return 'declaring'
    return forcedPass(view) ? 'noKan' : 'declare'
  }
  if (view.legal_actions.length === 0) return view.phase === 'claim' ? 'window' : 'waiting'
  const duty = limitOn('pass', view)
  if (can('hu')) return duty === 'must_kai' ? 'huOrKai' : 'hu'
  if (duty) return duty === 'must_kai' ? 'mustKai' : 'mustPeng'
  if (can('play') && hasRaisedCard) return 'confirm'
  if (can('play')) return view.house_rules.guard_trash ? 'discardTrash' : 'discard'
  if (can('draw')) return can('chi') ? 'chiOrDraw' : 'draw'
  if (mustTake(view)) return 'mustTake'
  return forcedPass(view) ? 'useless' : 'claim'
}
