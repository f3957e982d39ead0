/**
 * The contract of a game's rules in the browser, for one player. Python's are the authority, and
 * every config, view, event and result here is the JSON that they give.
 */
import type { Action, Wire } from '@/shared/api/types'

export type Json = Record<string, unknown>

/** A number must be a safe integer. */
export type Seed = string | number

/** An entry of a record: an action of seat 0, or a timer's tick, whose seat is null. */
export interface GameEvent {
  action_type: string
  action_data: Json
  seat: number | null
  outcome?: Json
}

export interface Timer {
  name: string
  kind: 'pause' | 'limit'
  seconds: number
  multiplayer_seconds: number | null
  shows_position: boolean
}

/** Pure rules. A state is plain JSON and is never changed, so it can be stored or sent. */
export interface SoloRules<State = unknown, View = unknown> {
  /** The server's name for the game. */
  readonly name: string
  /** `config` with every default filled in and the deal made. Throws `InvalidConfig`. */
  prepare(config: unknown, seed: Seed): Json
  /** The first position of a prepared config. Throws `InvalidConfig`. */
  init(config: Json): State
  /** What chance makes of an action, which is recorded with it. */
  drawOutcome?(state: State, action: Action): Json | undefined
  /** Only for events that have passed the referee: call its `advance`. Throws `IllegalAction`. */
  dispatch(state: State, event: GameEvent): State
  /** The seat `null` is a spectator. */
  view(state: State, seat: 0 | null): View
  /** Whether the player has a legal action. */
  mayAct(state: State): boolean
  /** One keeps its deadline for as long as its name stays listed. */
  timers(state: State): Timer[]
  result(state: State): Json | null
  /** What a finished round adds to the player's total. */
  scoreChange(state: State): number
  /** The name that a result is ranked under. */
  variant(state: State, skipsPauses?: boolean): string
  /** What a won round took; less is better. */
  cost(state: State): number | null
  /** For a player who may act. It can be slow, so a page asks the `RulesWorker`. */
  advice(state: State): Wire['Advice']
}

/** The slow parts of the rules, off the page. Each rejects with what the rules throw. */
export interface RulesWorker<State = unknown> {
  prepare(config: unknown, seed: Seed): Promise<Json>
  advice(state: State): Promise<Wire['Advice']>
}

/** The default export of a game's `rules/index.ts`. */
export interface SoloGame<State = unknown, View = unknown> {
  rules: SoloRules<State, View>
  /** The page's one worker for this game. The first call fetches it, so call it while online. */
  worker(): RulesWorker<State>
}
