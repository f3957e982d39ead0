/** What a page and a game's worker say to each other, and the worker's side of it. */
import type { Seed, SoloRules } from '../solo/rules'
import { requireTurn } from './referee'

export type Question<State> =
  { ask: 'prepare'; config: unknown; seed: Seed } | { ask: 'advice'; state: State }

/** An error travels as its name and message, since Safari 14 cannot post one. */
export type Answer = { value: unknown } | { error: string; message: string }

export function answer<State>(rules: SoloRules<State>, question: Question<State>): Answer {
  try {
    if (question.ask === 'prepare') return { value: rules.prepare(question.config, question.seed) }
    requireTurn(rules, question.state)
    return { value: rules.advice(question.state) }
  } catch (error) {
    const { name, message } = error as Error
    return { error: name, message }
  }
}
