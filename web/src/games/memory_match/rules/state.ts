/** A position of a round, face-down cards and all. */
import type { Card as ShownCard } from '../types'
import type { ThemeName } from './themes'

export interface Card {
  /** Its place on the board. */
  id: number
  /** Equal for cards that match. */
  pair_id: number
  face: string
  state: ShownCard['state']
  /** Only if `face` is the id of a picture. */
  picture?: { label: string }
  /** In which the face is spoken, if the config gives one. */
  language?: string
}

/** What never changes in a round. */
export interface Board {
  grid_cols: number
  grid_rows: number
  theme: ThemeName | null
  max_face_up_count: number
  flip_back_delay_ms: number
  time_limit_seconds: number | null
}

export interface State {
  board: Board
  cards: Card[]
  /** The cards turned in this move. A match stays here until the next flip. */
  attempt: number[]
  /** The cards that have ever been up. */
  seen: number[]
  matched_pairs: number
  moves_count: number
  timed_out: boolean
}

export const groupCount = ({ board, cards }: State) => cards.length / board.max_face_up_count
