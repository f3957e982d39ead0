/**
 * The names that earn a field a better place on the board; see docs/generic-board.md. A field
 * with such a name and a value of another shape is shown like any other.
 */
import { isEmpty, isGrid, isObject } from './json'
import type { Json, JsonObject } from './types'

const PER_SEAT = /^(trick|scores|hands|players)$|_(by_seat|counts|scores|won)$/
const ONE_SEAT = /^(seat|winner|loser|dealer|leader|current_player_index)$|_seat$/
const SOME_SEATS = /^(seats|winners|losers)$|_seats$/
const CARDS = /(^|_)(hands?|trick|cards?)(_by_seat)?$/

export const CARD_FIELDS = ['card', 'tile']
export const CARD_LIST_FIELDS = ['cards', 'tiles']
export const ROW_FIELDS = ['row']
export const COLUMN_FIELDS = ['column', 'col']

const isSeat = (value: Json | undefined, seatCount: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < seatCount

export const isPerSeat = (name: string, value: Json, seatCount: number): value is Json[] =>
  PER_SEAT.test(name) && Array.isArray(value) && value.length === seatCount

export const holdsCards = (name: string) => CARDS.test(name)

/** `cards: 12` is a count, and `card: 12` is a card. */
export const isOneCard = (name: string) => /(^|_)card$/.test(name)

/** The seats that a field such as `winners` names, or null if it is not such a field. */
export function seatsNamed(name: string, value: Json, seatCount: number): number[] | null {
  if (name.endsWith('_by_seat')) return null
  if (ONE_SEAT.test(name) && isSeat(value, seatCount)) return [value]
  const isList = SOME_SEATS.test(name) && Array.isArray(value)
  return isList && value.every((seat) => isSeat(seat, seatCount)) ? value : null
}

export type Entry<Value = Json> = [name: string, value: Value]

export type LastPlay = JsonObject & { cards: Json[] }

const isLastPlay = (value: Json): value is LastPlay => isObject(value) && Array.isArray(value.cards)

/** A view's fields by where they go. Each goes to one place. */
export interface Layout {
  turnSeat: number | null
  hand: Json[] | null
  handCounts: number[] | null
  trick: Json[] | null
  /** It has no cards while the view's is null. */
  lastPlay: LastPlay | null
  board: Json[][] | null
  atSeats: Entry<Json[]>[]
  rest: Entry[]
}

export function layOut(view: JsonObject, seatCount: number, viewer: number | null): Layout {
  const layout: Layout = {
    turnSeat: null,
    hand: null,
    handCounts: null,
    trick: null,
    lastPlay: null,
    board: null,
    atSeats: [],
    rest: [],
  }
  for (const [name, value] of Object.entries(view)) {
    if (name === 'legal_actions' || name === 'result') continue
    if (name === 'seat' && value === viewer) continue
    if (name === 'hand' && viewer === null && isEmpty(value)) continue
    if (name === 'current_player_index' && (value === null || isSeat(value, seatCount))) {
      layout.turnSeat = view.result ? null : value
    } else if (name === 'hand' && Array.isArray(value)) layout.hand = value
    else if (name === 'board' && isGrid(value)) layout.board = value
    else if (name === 'last_play' && isLastPlay(value)) layout.lastPlay = value
    else if (name === 'last_play' && value === null) layout.lastPlay = { cards: [] }
    else if (!isPerSeat(name, value, seatCount)) layout.rest.push([name, value])
    else if (name === 'trick') layout.trick = view.result && value.every(isEmpty) ? null : value
    else if (name === 'hand_counts' && value.every(Number.isInteger)) {
      layout.handCounts = value as number[]
    } else layout.atSeats.push([name, value])
  }
  return layout
}
