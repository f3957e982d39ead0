/** A plug-in's names and values as plain text. */
import { wordsOf } from '@/game-kit/catalogue'
import { nameInSentence, type SeatOccupant } from '@/game-kit/seats/names'
import { i18n } from '@/shared/i18n'
import {
  CARD_LIST_FIELDS,
  COLUMN_FIELDS,
  ROW_FIELDS,
  holdsCards,
  isOneCard,
  isPerSeat,
  seatsNamed,
} from './conventions'
import { isEmpty, isScalar, without } from './json'
import type { Json, JsonObject, Move, Names } from './types'
import { vocabularyOf } from './vocabulary'

export const NOTHING = '—'

export const namesOf = (seats: SeatOccupant[], game: string): Names => ({
  seats: seats.map(nameInSentence),
  ...vocabularyOf(wordsOf(game)),
})

/** Any value on one line. `field` is the one whose own words apply, which a list hands down. */
export function inWords(value: Json, names: Names, name = '', field = name): string {
  if (isEmpty(value)) return NOTHING
  const seats = seatsNamed(name, value, names.seats.length)
  if (seats) return seats.map((seat) => names.seats[seat]).join(', ')
  if (typeof value !== 'object') return scalarInWords(value, names, field)
  const partOf = (part: Json) => asPart(part, names, '', holdsCards(field) ? 'card' : field)
  if (isPerSeat(name, value, names.seats.length)) {
    return value.map((part, seat) => `${names.seats[seat]} ${partOf(part)}`).join(', ')
  }
  if (Array.isArray(value)) return value.map(partOf).join(', ')
  return fieldsInWords(value as JsonObject, names)
}

function scalarInWords(value: string | number | boolean, names: Names, field: string): string {
  const own = names.value(value, field) ?? (isOneCard(field) && names.value(value, 'card'))
  if (own) return own
  if (typeof value === 'boolean') return i18n.global.t(value ? 'generic.yes' : 'generic.no')
  return String(value)
}

function asPart(value: Json, names: Names, name: string, field = name): string {
  const words = inWords(value, names, name, field)
  return isScalar(value) || isEmpty(value) ? words : `(${words})`
}

export const fieldsInWords = (fields: JsonObject, names: Names): string =>
  Object.entries(fields)
    .map(([name, value]) => {
      // Cards need no brackets to be seen as one group.
      const words = CARD_LIST_FIELDS.includes(name) ? inWords : asPart
      return `${names.field(name)}: ${words(value, names, name)}`
    })
    .join(', ')

/** An action counts the squares of a `board` from 0, and people count them from 1. */
export const asCounted = (data: JsonObject, hasBoard: boolean): JsonObject =>
  Object.fromEntries(
    Object.entries(data).map(([name, value]) => {
      const isLine = hasBoard && [...ROW_FIELDS, ...COLUMN_FIELDS].includes(name)
      return [name, isLine && typeof value === 'number' ? value + 1 : value]
    }),
  )

export const moveInWords = ({ action_type, action_data }: Move, names: Names, hasBoard: boolean) =>
  [names.action(action_type), fieldsInWords(asCounted(action_data, hasBoard), names)]
    .filter(Boolean)
    .join(' · ')

export const seatOf = (play: JsonObject, names: Names): number | undefined =>
  seatsNamed('seat', play.seat ?? null, names.seats.length)?.[0]

/** A view's `last_play` as a move, without its seat or the fields in `shown`. */
export function playInWords(play: JsonObject, names: Names, shown: string[] = []): string {
  const action_type = typeof play.action_type === 'string' ? play.action_type : ''
  const said = [action_type && 'action_type', seatOf(play, names) === undefined ? '' : 'seat']
  return moveInWords({ action_type, action_data: without(play, [...said, ...shown]) }, names, false)
}

export const cellInWords = (row: number, column: number, text: string) =>
  i18n.global.t('generic.cell', {
    row: row + 1,
    column: column + 1,
    value: text || i18n.global.t('generic.empty'),
  })
