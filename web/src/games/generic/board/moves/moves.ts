/** Gives every legal action a way to be chosen: by a card, by a cell, or by buttons. */
import {
  CARD_FIELDS,
  CARD_LIST_FIELDS,
  COLUMN_FIELDS,
  ROW_FIELDS,
  type Layout,
} from '../../conventions'
import { fingerprint, isSame, without } from '../../json'
import type { Json, JsonObject, Move, Names } from '../../types'
import { asCounted, fieldsInWords, inWords, moveInWords } from '../../words'
import { combinationsOf, type Combinations } from './combinations'

/** So many actions are simply listed. */
const FEW = 6
/** More buttons than these are slow to draw and to search, so they are offered in ranges. */
const MOST_BUTTONS = 100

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
  /** If there are any, cards are selected, and no card makes a move by itself. */
  combinations: Combinations | null
  byCard: Move[][]
  byCell: Move[][][]
  /** Those that no card or cell stands for. */
  loose: Move[]
}

export function place(legal: Move[], { hand, board }: Pick<Layout, 'hand' | 'board'>): Placed {
  const moves = [...new Map(legal.map((move) => [JSON.stringify(move), move])).values()]
  const combinations = hand && combinationsOf(moves, hand)
  const withCard = groupBy(hand && !combinations ? moves : [], (move) => valueOf(move, CARD_FIELDS))
  const withCell = groupBy(board ? moves : [], (move) =>
    String([ROW_FIELDS, COLUMN_FIELDS].map((fields) => fingerprint(valueOf(move, fields)))),
  )
  const byCard = (hand ?? []).map((card) => withCard.get(fingerprint(card)) ?? [])
  const byCell = (board ?? []).map((cells, row) =>
    cells.map((_, column) =>
      [`${row},${column}`, `${row},`, `,${column}`].flatMap(
        (at) => withCell.get(fingerprint(at)) ?? [],
      ),
    ),
  )
  const placed = new Set([...byCard.flat(), ...byCell.flat(2)])
  for (const { move } of combinations?.all ?? []) placed.add(move)
  return { combinations, byCard, byCell, loose: moves.filter((move) => !placed.has(move)) }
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

/** What a selection's buttons need not repeat: its cards, unless only their order tells two apart. */
export function fieldsSaidBy(fitting: Move[]): string[] {
  // In a move with both, one is not from the hand, such as the `cards` that a `card` captures.
  const hasBoth = (move: Move) => fieldOf(move, CARD_FIELDS) && fieldOf(move, CARD_LIST_FIELDS)
  const fields = fitting.some(hasBoth) ? [] : [...CARD_FIELDS, ...CARD_LIST_FIELDS]
  const rests = groupBy(fitting, (move) => [move.action_type, without(move.action_data, fields)])
  return fitting.length > 0 && rests.size === fitting.length ? fields : []
}

/** A button for each group, or else for each range of groups. */
function optionsOf(groups: Move[][], describe: (group: Move[]) => Omit<Option, 'moves'>): Option[] {
  if (groups.length <= MOST_BUTTONS) return groups.map((moves) => ({ ...describe(moves), moves }))
  const size = MOST_BUTTONS * Math.ceil(groups.length / MOST_BUTTONS ** 2)
  return Array.from({ length: Math.ceil(groups.length / size) }, (_, index) => {
    const range = groups.slice(index * size, (index + 1) * size)
    const ends = [...range.slice(0, 1), ...range.slice(-1)].map((group) => describe(group).title)
    return { title: [...new Set(ends)].join(' – '), detail: '', moves: range.flat() }
  })
}

/**
 * A few moves are listed. More are told apart by type, and then one field at a time. The player
 * has chosen the fields in `said` already.
 */
export function questionOf(
  moves: Move[],
  names: Names,
  hasBoard = false,
  said: string[] = [],
): Question {
  const shown = (group: Move[]) => without(asCounted(sharedData(group), hasBoard), said)
  const [type = '', ...otherTypes] = typesOf(moves)
  const shared = sharedData(moves)
  const settled = [...Object.keys(shared), ...said]
  const unsettled = (move: Move) =>
    Object.keys(move.action_data).find((name) => !settled.includes(name))
  const telling = moves.find(unsettled)
  const field = telling && unsettled(telling)

  if (moves.length <= FEW || otherTypes.length > 0 || field === undefined) {
    const isListed = moves.length <= FEW || otherTypes.length === 0
    const groups = isListed
      ? moves.map((move) => [move])
      : [...groupBy(moves, (move) => move.action_type).values()]
    const options = optionsOf(groups, (group) => ({
      title: names.action(group[0]?.action_type ?? ''),
      detail: fieldsInWords(shown(group), names),
    }))
    return { heading: '', options }
  }

  const groups = [...groupBy(moves, (move) => move.action_data[field]).values()]
  const options = optionsOf(groups, (group) => ({
    title: inWords(shown(group)[field] ?? null, names, field),
    detail: fieldsInWords(without(shown(group), [...settled, field]), names),
  }))
  const common = { action_type: type, action_data: without(shared, said) }
  return { heading: moveInWords(common, names, hasBoard), field: names.field(field), options }
}
