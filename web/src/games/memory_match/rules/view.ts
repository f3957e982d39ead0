/** What the player may know. A face-down card shows only its place. */
import type { Card as ShownCard, Result, View } from '../types'
import { PERFECT_AVERAGES } from './expected-moves'
import { groupCount, type Card, type State } from './state'
import { isMismatch, isOver, isWon, mayFlip } from './steps'

export const flip = (card_id: number) => ({ action_type: 'flip', action_data: { card_id } })

export function resultOf(state: State): Result | null {
  if (!isOver(state)) return null
  return { won: isWon(state), moves_count: state.moves_count, scores: [state.matched_pairs] }
}

function shown(card: Card): ShownCard {
  const { id, state, face, pair_id, picture, language } = card
  if (state === 'face_down') return { id, state, face: null, match_key: null }
  return {
    id,
    state,
    face,
    match_key: pair_id,
    ...(picture && { picture }),
    ...(language && { language }),
  }
}

export function viewOf(state: State, seat: 0 | null): View {
  const { board, cards } = state
  const result = resultOf(state)
  const average = PERFECT_AVERAGES[board.max_face_up_count]?.[groupCount(state) - 1]
  const flippable = seat === 0 && mayFlip(state) ? cards : []
  return {
    seat,
    grid_cols: board.grid_cols,
    grid_rows: board.grid_rows,
    theme: board.theme,
    max_face_up_count: board.max_face_up_count,
    time_limit_seconds: board.time_limit_seconds,
    cards: cards.map(shown),
    mismatch: isMismatch(state),
    moves_count: state.moves_count,
    matched_pairs: state.matched_pairs,
    total_pairs: groupCount(state),
    current_player_index: 0,
    scores: [state.matched_pairs],
    perfect_average: result && (average ?? null),
    legal_actions: flippable.filter((card) => card.state === 'face_down').map(({ id }) => flip(id)),
    result,
  }
}
