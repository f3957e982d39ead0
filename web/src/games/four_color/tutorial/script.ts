/** What a lesson is made of, and which of its steps a position calls for. */

import type { Action, Card, View } from '../types'

type Task =
  /** `find` and `try` ask for a tap on one of the cards. After `try`, the board says why it stays. */
  | { kind: 'read' | 'find' | 'try' | 'finish' | 'restart' }
  | { kind: 'recognise'; choices: Card[]; answer: Card }
  | { kind: 'reckon'; choices: number[]; answer: number }
  /** `watch` names what is said while the others play after it. `offered` is for the tests. */
  | { kind: 'move'; action: Action; watch?: string; offered?: Card }
  | { kind: 'watch'; action: Action }

export type Step = Task & {
  /** Its words go by this. */
  name: string
  /** The cards in the hand that it speaks of. */
  cards?: Card[]
  /** Groups to show as examples. */
  examples?: Card[][]
  /** The settlement's figures that the learner has yet to work out. */
  hides?: ('points' | 'payment')[]
}

export interface Lesson {
  /** As the server and links know it. */
  name: string
  rules: string
  /** What the ranks are called where these rules are played. */
  rankNames?: { lang: string; names: Record<string, string> }
  steps: Step[]
}

/** How many of a lesson's moves are made, and how many of its other steps are done. */
export interface Place {
  moves: number
  talks: number
}

const ASTRAY: Step = { name: 'astray', kind: 'restart' }

export const lessonKey = ({ name }: Lesson, key: string) => `lesson_${name}.${key}`

export const isSameAction = (a: Action, b: Action) =>
  a.action_type === b.action_type && JSON.stringify(a.action_data) === JSON.stringify(b.action_data)

export const movesOf = ({ steps }: Lesson) => steps.filter((step) => step.kind === 'move')

const talksOf = ({ steps }: Lesson): Step[] => steps.filter((step) => step.kind !== 'move')

/** The first step after the last move that is not done. The last step never is. */
function dueIndex(lesson: Lesson, { moves, talks }: Place): number {
  const { steps } = lesson
  const lastMove = steps.indexOf(movesOf(lesson)[moves - 1] ?? ASTRAY)
  const done = talksOf(lesson).slice(0, talks)
  const due = steps.findIndex((step, index) => index > lastMove && !done.includes(step))
  return due < 0 ? steps.length - 1 : due
}

export function stepAt(lesson: Lesson, place: Place, view: View): Step {
  const { [place.moves - 1]: last, [place.moves]: next } = movesOf(lesson)
  if (last && !view.result && view.legal_actions.length === 0) {
    return { name: last.watch ?? last.name, kind: 'watch', action: last.action }
  }
  const isOnScript = next
    ? view.legal_actions.some((legal) => isSameAction(legal, next.action))
    : view.result?.winner === view.seat
  return (isOnScript && lesson.steps[dueIndex(lesson, place)]) || ASTRAY
}

/** What a place's `talks` is once this step is done. */
export const talksAfter = (lesson: Lesson, step: Step) => talksOf(lesson).indexOf(step) + 1

/** How much of the lesson is behind the learner, from 0 to 1. */
export const shareDone = (lesson: Lesson, place: Place) =>
  dueIndex(lesson, place) / (lesson.steps.length - 1)
