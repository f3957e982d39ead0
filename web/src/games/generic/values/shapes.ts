/** Chooses how to draw a value of which nothing is known but its name. */
import { holdsCards, isOneCard, isPerSeat, seatsNamed, type Entry } from '../conventions'
import { isEmpty, isGrid, isObject, isScalar } from '../json'
import type { Json, JsonObject, Names } from '../types'
import { inWords } from '../words'

const LONGEST_WORD = 24
const LONGEST_CELL = 12

/** A card has one line, or one with a caption for each field. With none it is a gap. */
export type Face = { caption?: string; text: string }[]

export interface Field {
  label: string
  shape: Shape
}

export type Shape =
  | { kind: 'word' | 'prose'; text: string }
  | { kind: 'chips'; texts: string[] }
  | { kind: 'cards'; faces: Face[] }
  | { kind: 'grid'; rows: string[][] }
  | { kind: 'table'; columns: string[]; rows: Shape[][] }
  | { kind: 'list'; items: Shape[] }
  | { kind: 'fields'; fields: Field[] }

export function faceOf(card: Json, names: Names): Face {
  if (isEmpty(card)) return []
  if (!isObject(card)) return [{ text: inWords(card, names, 'card') }]
  return Object.entries(card).map(([name, value]) => ({
    caption: names.field(name),
    text: inWords(value, names, name),
  }))
}

export const cellsOf = (grid: Json[][], names: Names, field = 'board') =>
  grid.map((row) =>
    row.map((cell) => (isEmpty(cell) ? '' : inWords(cell, names, '', field).trim())),
  )

export const fieldsOf = (entries: Entry[], names: Names): Field[] =>
  entries.map(([name, value]) => ({ label: names.field(name), shape: shapeOf(value, names, name) }))

/** One seat's share of a field that has an entry for each. */
export const shareOf = (name: string, value: Json, names: Names): Shape =>
  shapeOf(value, names, holdsCards(name) ? 'cards' : '', name)

const isShort = (value: Json, names: Names, longest: number) =>
  inWords(value, names).length <= longest

export function shapeOf(value: Json, names: Names, name = '', field = name): Shape {
  const seats = seatsNamed(name, value, names.seats.length)
  if (seats || isEmpty(value)) return { kind: 'word', text: inWords(value, names, name) }
  if (isPerSeat(name, value, names.seats.length)) {
    const fields = names.seats.map((label, seat) => ({
      label,
      shape: shareOf(name, value[seat] ?? null, names),
    }))
    return { kind: 'fields', fields }
  }
  if (holdsCards(name)) {
    const cards = Array.isArray(value) ? value : [value]
    const isCard = isOneCard(name) && typeof value !== 'boolean'
    if ((Array.isArray(value) || isCard) && cards.every((card) => fitsCard(card, names))) {
      return { kind: 'cards', faces: cards.map((card) => faceOf(card, names)) }
    }
  }
  if (Array.isArray(value)) return shapeOfList(value, names, field)
  if (isObject(value)) return { kind: 'fields', fields: fieldsOf(Object.entries(value), names) }
  const text = inWords(value, names, '', field)
  return { kind: text.length > LONGEST_WORD || text.includes('\n') ? 'prose' : 'word', text }
}

const fitsCard = (card: Json, names: Names) =>
  (isObject(card) ? Object.values(card) : [card]).every(
    (part) => isScalar(part) && isShort(part, names, LONGEST_WORD),
  )

function shapeOfList(list: Json[], names: Names, field: string): Shape {
  if (list.every((item) => isScalar(item) && isShort(item, names, LONGEST_WORD))) {
    return { kind: 'chips', texts: list.map((item) => inWords(item, names, '', field)) }
  }
  const fitsCell = (cell: Json) => isScalar(cell) && isShort(cell, names, LONGEST_CELL)
  if (isGrid(list) && list.every((row) => row.every(fitsCell))) {
    return { kind: 'grid', rows: cellsOf(list, names, field) }
  }
  if (list.every(isObject)) {
    const columns = [...new Set(list.flatMap((item) => Object.keys(item)))]
    const isFull = (item: JsonObject) => Object.keys(item).length === columns.length
    if (columns.length > 0 && list.every(isFull)) {
      const rowOf = (item: JsonObject) =>
        columns.map((column) => shapeOf(item[column] ?? null, names, column))
      return { kind: 'table', columns: columns.map(names.field), rows: list.map(rowOf) }
    }
  }
  return { kind: 'list', items: list.map((item) => shapeOf(item, names, '', field)) }
}
