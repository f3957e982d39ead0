/** The tutorial's steps, and which of them a position calls for. Each has words under its name. */

import { parseCards } from '@/shared/cards/cards'
import type { Action, Card, View } from '../types'
import moves from './moves.json'

export interface Step {
  name: string
  /** The cards in the hand that it speaks of. */
  cards?: Card[]
  /** Groups to show as examples. */
  examples?: Card[][]
  task:
    | { kind: 'read' | 'find' | 'watch' | 'finish' | 'restart' }
    | { kind: 'recognise'; choices: Card[]; answer: Card }
    | { kind: 'reckon'; choices: number[]; answer: number }
    | { kind: 'move' | 'letPass'; action: Action }
}

const recognise = (name: string, choices: string, answer: Card): Step => ({
  name,
  task: { kind: 'recognise', choices: parseCards(choices), answer },
})

const find = (name: string, cards: string, ...examples: string[]): Step => ({
  name,
  cards: parseCards(cards),
  examples: examples.map(parseCards),
  task: { kind: 'find' },
})

const OPENING: Step[] = [
  { name: 'welcome', task: { kind: 'read' } },
  recognise('colours', 'RH GR WH GH YE', 'GH'),
  recognise('ranks', 'WA WE WC WP WK', 'WC'),
  recognise('twins', 'RA RK RR RE RP', 'RK'),
  find('single', 'J2', 'GK', 'J4'),
  find('run', 'RK RA RE', 'WK WA WE', 'YR YH YC'),
  find('soldiers', 'YP RP GP WP', 'RP GP WP'),
  find('kan', 'GE', 'YH YH', 'RC RC RC'),
]

const CLOSING: Step[] = [
  { name: 'points', task: { kind: 'read' } },
  { name: 'payment', task: { kind: 'reckon', choices: [15, 36, 108], answer: 36 } },
  { name: 'side', task: { kind: 'read' } },
  { name: 'finish', task: { kind: 'finish' } },
]

const PARTNERS: Partial<Record<string, Card[]>> = {
  chi: ['GR', 'GH'],
  peng: ['WC'],
  kai: ['GE'],
  hu: ['YR', 'YH'],
}

/** The server's tests play these against its bots. `held` is the size of the hand by then. */
const MOVES = moves as { name: string; held: number; action: Action }[]

/** What to say while the others play, by the size of the hand. */
const WATCHING: Partial<Record<number, string>> = { 20: 'watchTurns', 10: 'watchForWin' }

const ASTRAY: Step = { name: 'astray', task: { kind: 'restart' } }

export const isSameAction = (a: Action, b: Action) =>
  a.action_type === b.action_type && JSON.stringify(a.action_data) === JSON.stringify(b.action_data)

export function stepAt(view: View, talksDone: number, isEnded: boolean): Step {
  if (view.result?.winner === view.seat) {
    const done = Math.max(0, talksDone - OPENING.length)
    return CLOSING[Math.min(done, CLOSING.length - 1)] ?? ASTRAY
  }
  if (isEnded) return ASTRAY
  return (view.last_move === null && OPENING[talksDone]) || moveAt(view)
}

function moveAt({ hand, legal_actions }: View): Step {
  if (legal_actions.length === 0) {
    return { name: WATCHING[hand.length] ?? 'watchClaims', task: { kind: 'watch' } }
  }
  // The last that fits, since a flip is legal beside the 吃 too.
  const move = MOVES.filter(
    ({ held, action }) =>
      held === hand.length && legal_actions.some((legal) => isSameAction(legal, action)),
  ).pop()
  if (!move) return ASTRAY
  const { name, action } = move
  return {
    name,
    cards: action.action_type === 'play' ? [action.action_data.card] : PARTNERS[name],
    task: { kind: action.action_type === 'pass' ? 'letPass' : 'move', action },
  }
}

/** What `talksDone` is once this step is done. */
export const talksAfter = (step: Step) => [...OPENING, ...CLOSING].indexOf(step) + 1

/** The moves that have led to this position. */
export function movesBefore(view: View): Action[] {
  const { name } = moveAt(view)
  const due = MOVES.findIndex((move) => move.name === name)
  return MOVES.filter(
    ({ held }, index) =>
      view.result?.winner === view.seat || held > view.hand.length || index < due,
  ).map(({ action }) => action)
}

/** How much of the tutorial is behind the learner, from 0 to 1. */
export const progressOf = (talksDone: number, movesMade: number) =>
  Math.min(1, (talksDone + movesMade) / (OPENING.length + MOVES.length + CLOSING.length - 1))
