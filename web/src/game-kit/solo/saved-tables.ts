import { collection } from './collection'
import { isHere, type Player } from './player'
import type { GameEvent, Json, Seed } from './rules'

export interface Round {
  /** Random. The server stores one record for it, however often that is sent. */
  id: string
  /** The config as it was asked for, which says whether the round is ranked. */
  asked: Json
  seed: Seed
  /** With its deal. */
  config: Json
  events: GameEvent[]
  /** The stopwatch's reading. */
  seconds: number
  isHinted: boolean
  isOver: boolean
  /** It ended when the outbox had no room for it. */
  isDropped?: boolean
}

/** A table for one, which is played in the browser. Only its current round is kept. */
export interface SavedTable {
  id: string
  game: string
  name: string
  /** The game's own key for the deck that its rounds are dealt from. */
  deckId?: string
  player: Player
  /** In seconds. */
  createdAt: number
  /** Differs after every write, so that a tab can tell that another has played. */
  stamp: number
  isPaused: boolean
  roundNumber: number
  round: Round
}

export const savedTables = collection<SavedTable>(
  'solo-table.',
  ({ game, createdAt, round }) =>
    typeof game === 'string' && Number.isFinite(createdAt) && Array.isArray(round?.events),
)

export const pathOf = ({ id }: Pick<SavedTable, 'id'>) => `/solo/${id}`

/** Those of whoever is here, newest first. */
export const unfinishedTables = (game?: string) =>
  savedTables
    .all()
    .filter((table) => table.game === (game ?? table.game))
    .filter(({ player, round }) => !round.isOver && isHere(player))
    .sort((a, b) => b.createdAt - a.createdAt)
