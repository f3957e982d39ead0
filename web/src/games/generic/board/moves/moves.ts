/** Gives every legal action a way to be chosen: by a card, by a cell, or by buttons. */
import { CARD_FIELDS, COLUMN_FIELDS, ROW_FIELDS, type Layout } from '../../conventions'
import { fingerprint, isSame } from '../../json'
import type { Json, JsonObject, Move, Names } from '../../types'
import { asCounted, fieldsInWords, humanise, inWords, moveInWords } from '../../words'

/** So many actions are simply listed. */
const FEW = 6

const fieldOf = ({ action_data }: Move, fields: string[]) =>
  fields.find((field) => field in action_data)

function valueOf(move: Move, fields: string[]): Json | undefined {
  const field = fieldOf(move, fields)
  return field === undefined ? undefined : move.action_data[field]
}

function groupBy(moves: Move[], keyOf: (move: Move) => unknown): Map<string, Move[]> {
  const groups = new Map<string, Move[]>()
  for (const move of moves) {
    const key = fingerprint(keyOf(move))
    const group = groups.get(key)
    if (group) group.push(move)
    else groups.set(key, [move])
  }
  return groups
}

export interface Placed {
  byCard: Move[][]
  byCell: Move[][][]
  /** Those that no card or cell stands for. */
  loose: Move[]
}

export function place(legal: Move[], { hand, board }: Pick<Layout, 'hand' | 'board'>): Placed {
  const moves = [...new Map(legal.map((move) => [fingerprint(move), move])).values()]
  const withCard = groupBy(moves, (move) => valueOf(move, CARD_FIELDS))
  const withCell = groupBy(moves, (move) => ({
    row: valueOf(move, ROW_FIELDS),
    column: valueOf(move, COLUMN_FIELDS),
  }))
  const byCard = (hand ?? []).map((card) => withCard.get(fingerprint(card)) ?? [])
  const byCell = (board ?? []).map((cells, row) =>
    cells.map((_, column) =>
      [{ row, column }, { row }, { column }].flatMap((at) => withCell.get(fingerprint(at)) ?? []),
    ),
  )
  const placed = new Set([...byCard.flat(), ...byCell.flat(2)])
  return { byCard, byCell, loose: moves.filter((move) => !placed.has(move)) }
}

export const typesOf = (moves: Move[]) => [...new Set(moves.map((move) => move.action_type))]

/**
 * The move that a tap makes at once. It must say no more than the tap did, and no other card or
 * cell may do another kind of thing, so that nobody discards what they meant to play.
 */
export function obviousMove(tapped: Move[], all: Move[], named: string[]): Move | undefined {
  const [move] = tapped
  if (!move || tapped.length > 1 || typesOf(all).length > 1) return undefined
  return Object.keys(move.action_data).every((field) => named.includes(field)) ? move : undefined
}

/** A button. With one move it makes that move, and with more it leads to them. */
export interface Option {
  title: string
  detail: string
  moves: Move[]
}

export interface Question {
  /** What the options have in common, and so leave unsaid. */
  heading: string
  /** The field that tells them apart, where they show only its values. */
  field?: string
  options: Option[]
}

function sharedData([first, ...others]: Move[]): JsonObject {
  return Object.fromEntries(
    Object.entries(first?.action_data ?? {}).filter(([field, value]) =>
      others.every(({ action_data }) => isSame(action_data[field], value)),
    ),
  )
}

const without = (data: JsonObject, fields: string[]) =>
  Object.fromEntries(Object.entries(data).filter(([field]) => !fields.includes(field)))

/** A few moves are listed. More are told apart by type, and then one field at a time. */
export function questionOf(moves: Move[], names: Names, hasBoard = false): Question {
  const shown = (group: Move[]) => asCounted(sharedData(group), hasBoard)
  const [type = '', ...otherTypes] = typesOf(moves)
  const shared = sharedData(moves)
  const field = moves
    .flatMap((move) => Object.keys(move.action_data))
    .find((name) => !Object.keys(shared).includes(name))

  if (moves.length <= FEW || otherTypes.length > 0 || field === undefined) {
    const groups = groupBy(moves, (move) => (moves.length <= FEW ? move : move.action_type))
    const options = [...groups.values()].map((group) => ({
      title: humanise(group[0]?.action_type ?? ''),
      detail: fieldsInWords(shown(group), names),
      moves: group,
    }))
    return { heading: '', options }
  }

  const said = [...Object.keys(shared), field]
  const options = [...groupBy(moves, (move) => move.action_data[field]).values()].map((group) => ({
    title: inWords(shown(group)[field] ?? null, names, field),
    detail: fieldsInWords(without(shown(group), said), names),
    moves: group,
  }))
  const heading = moveInWords({ action_type: type, action_data: shared }, names, hasBoard)
  return { heading, field: humanise(field), options }
}
