/** The checks that come before a game's own rules, and a round's record, as `engine/` has them. */
import type { Action } from '@/shared/api/types'
import type { GameEvent, Json, SoloRules, Timer } from '../solo/rules'
import { IllegalAction, OutOfTurn } from './errors'

const TICK = 'tick'

export const tickOf = ({ name }: Pick<Timer, 'name'>): GameEvent => ({
  action_type: TICK,
  action_data: { name },
  seat: null,
})

export function requireTurn<State>(rules: SoloRules<State>, state: State, seat = 0): void {
  if (seat === 0 && rules.mayAct(state)) return
  throw new OutOfTurn(
    rules.result(state) ? 'The round is over.' : `It is not seat ${seat}'s turn to act.`,
  )
}

/** The player's action as it is to be recorded, with anything that chance makes of it. */
export function eventOf<State>(rules: SoloRules<State>, state: State, action: Action): GameEvent {
  const event = { action_type: action.action_type, action_data: { ...action.action_data }, seat: 0 }
  const outcome = rules.drawOutcome?.(state, action)
  return outcome ? { ...event, outcome } : event
}

/** The position after `event`, or `IllegalAction`. Every event passes through here. */
export function advance<State>(rules: SoloRules<State>, state: State, event: GameEvent): State {
  if (event.outcome && !rules.drawOutcome) {
    throw new IllegalAction(`No event of ${rules.name} has an outcome.`)
  }
  if (event.seat !== null) {
    requireTurn(rules, state, event.seat)
    return rules.dispatch(state, event)
  }
  if (event.action_type !== TICK) {
    throw new IllegalAction(`The action '${event.action_type}' needs a seat.`)
  }
  const timer = rules.timers(state).find(({ name }) => name === event.action_data.name)
  if (!timer) throw new IllegalAction('No such timer is running.')
  return rules.dispatch(state, tickOf(timer))
}

export const stateAfter = <State>(rules: SoloRules<State>, config: Json, events: GameEvent[]) =>
  events.reduce((state, event) => advance(rules, state, event), rules.init(config))

/** The round so far, in the format that the server replays. */
export const recordOf = <State>(
  rules: SoloRules<State>,
  config: Json,
  events: GameEvent[],
  state: State,
) => ({
  format: 'cardhall-record' as const,
  version: 1,
  game: rules.name,
  seats: 1,
  config,
  events,
  result: rules.result(state),
})

/** Whether an action's data has just these fields. */
export function hasFields({ action_data }: Action, ...names: string[]): boolean {
  const given = Object.keys(action_data)
  return given.length === names.length && names.every((name) => given.includes(name))
}
