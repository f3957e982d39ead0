import { inject, provide, type InjectionKey } from 'vue'
import type { Json } from './rules'

/** What a game in the browser offers its board, beside its `TableSession`. It is reactive. */
export interface LocalGame {
  /** The round's config, with its deal. */
  readonly config: Json
  readonly deckId?: string
  /** For under a result: who timed it, and whether the server has it. */
  readonly resultNote: string
  /** Starts the table's next round from another config. */
  deal(config: Json): Promise<unknown>
  /** Ends the pause in which a position is on show, if there is one. */
  endPause(): void
}

const KEY: InjectionKey<LocalGame> = Symbol('LocalGame')

export const provideLocalGame = (game: LocalGame) => provide(KEY, game)

/** Null at a table on the server. */
export const useLocalGame = () => inject(KEY, null)
