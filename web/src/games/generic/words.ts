/** A plug-in's names and values as plain text. */
import { nameInSentence, type SeatOccupant } from '@/game-kit/seats/names'
import { i18n } from '@/shared/i18n'
import { COLUMN_FIELDS, ROW_FIELDS, isPerSeat, seatsNamed } from './conventions'
import { isEmpty, isScalar } from './json'
import type { Json, JsonObject, Move, Names } from './types'

export const NOTHING = '—'

export const namesOf = (seats: SeatOccupant[]): Names => seats.map(nameInSentence)

/** `tricks_won` and `tricksWon` are both "Tricks won". */
export function humanise(name: string): string {
  const words = name
    .replace(/(.)_by_seat$/, '$1')
    .replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`)
    .replace(/[_\s]+/g, ' ')
    .trim()
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : name
}

/** Any value on one line. */
export function inWords(value: Json, names: Names, name = ''): string {
  if (isEmpty(value)) return NOTHING
  if (typeof value === 'boolean') return i18n.global.t(value ? 'generic.yes' : 'generic.no')
  const seats = seatsNamed(name, value, names.length)
  if (seats) return seats.map((seat) => names[seat]).join(', ')
  if (isScalar(value)) return String(value)
  if (isPerSeat(name, value, names.length)) {
    return value.map((part, seat) => `${names[seat]} ${asPart(part, names)}`).join(', ')
  }
  if (Array.isArray(value)) return value.map((part) => asPart(part, names)).join(', ')
  return fieldsInWords(value as JsonObject, names)
}

function asPart(value: Json, names: Names, name = ''): string {
  const words = inWords(value, names, name)
  return isScalar(value) || isEmpty(value) ? words : `(${words})`
}

export const fieldsInWords = (fields: JsonObject, names: Names): string =>
  Object.entries(fields)
    .map(([name, value]) => `${humanise(name)}: ${asPart(value, names, name)}`)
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
  [humanise(action_type), fieldsInWords(asCounted(action_data, hasBoard), names)]
    .filter(Boolean)
    .join(' · ')

export const cellInWords = (row: number, column: number, text: string) =>
  i18n.global.t('generic.cell', {
    row: row + 1,
    column: column + 1,
    value: text || i18n.global.t('generic.empty'),
  })
