/** What a flip does, and how a round stands. */
import { at } from '@/game-kit/engine/collections'
import { IllegalAction } from '@/game-kit/engine/errors'
import { groupCount, type Card, type State } from './state'

const isWhole = ({ attempt, board }: State) => attempt.length === board.max_face_up_count

const isAlike = ({ attempt, cards }: State) =>
  new Set(attempt.map((id) => at(cards, id).pair_id)).size === 1

export const isMismatch = (state: State) => isWhole(state) && !isAlike(state)
export const isWon = (state: State) => state.matched_pairs === groupCount(state)
export const isOver = (state: State) => state.timed_out || isWon(state)
export const mayFlip = (state: State) => !isOver(state) && !isMismatch(state)

const turned = ({ cards }: State, ids: number[], state: Card['state']) =>
  cards.map((card) => (ids.includes(card.id) ? { ...card, state } : card))

/** The last card of an attempt counts as a move, and a match scores at once. */
export function flipCard(before: State, cardId: unknown): State {
  const card = before.cards.find(({ id }) => id === cardId)
  if (!card) {
    const last = before.cards.length - 1
    throw new IllegalAction(`There is no card ${JSON.stringify(cardId)}: ids are 0 to ${last}.`)
  }
  if (card.state !== 'face_down') throw new IllegalAction(`Card ${card.id} is already up.`)
  const state = {
    ...before,
    cards: turned(before, [card.id], 'face_up'),
    attempt: isWhole(before) ? [card.id] : [...before.attempt, card.id],
    seen: before.seen.includes(card.id) ? before.seen : [...before.seen, card.id],
  }
  if (!isWhole(state)) return state
  const moved = { ...state, moves_count: state.moves_count + 1 }
  if (!isAlike(state)) return moved
  const cards = turned(state, state.attempt, 'matched')
  return { ...moved, cards, matched_pairs: state.matched_pairs + 1 }
}

export const flipBack = (state: State): State => ({
  ...state,
  cards: turned(state, state.attempt, 'face_down'),
  attempt: [],
})
