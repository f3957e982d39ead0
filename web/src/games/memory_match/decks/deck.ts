import type { User } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { sidesOf, type Grid } from '../setup/config'
import type { Pair, Picture, Side } from '../types'
import { listFault, pairFaults, tidied } from './faults'

/** What a maker writes, in the server's words. */
export interface Content {
  name: string
  pairs: Pair[]
  /** Of the first cards and the second, as BCP 47 tags. */
  languages: [string | null, string | null]
  grid_cols: number
  grid_rows: number
  flip_back_delay_ms: number
}

/** A deck that can be played. */
export interface Deck extends Content {
  /** Names it on this device: its `id`, or a key of its own until the server has it. */
  key: string
  /** What its link ends with. */
  id: string | null
  /** Who sees its results. A deck that is only on this device has nobody, nor has an old link. */
  maker: User | null
  isMine: boolean
}

export const BLANK: Content = {
  name: '',
  pairs: [],
  languages: [null, null],
  grid_cols: 4,
  grid_rows: 3,
  flip_back_delay_ms: 2000,
}

export const LONGEST_NAME = 100

const GRIDS: readonly Grid[] = ['2×2', '3×2', '4×2', '4×3', '4×4', '6×6', '8×8']
/** The most that fit in one row on a phone. */
const MOST_CHOICES = 5

export const isPicture = (side: Side): side is Picture => typeof side !== 'string'

/** As a card has it. */
export const faceOf = (side: Side) => (isPicture(side) ? side.picture : side)

/** A word, or what a picture is called. */
export const wordsOf = (side: Side) =>
  isPicture(side) ? side.label || i18n.global.t('decks.photo') : side

export const picturesIn = (pairs: readonly Pair[]) => [
  ...new Set(pairs.flat().filter(isPicture).map(faceOf)),
]

export const contentOf = (deck: Content): Content => ({
  name: deck.name,
  pairs: deck.pairs,
  languages: deck.languages,
  grid_cols: deck.grid_cols,
  grid_rows: deck.grid_rows,
  flip_back_delay_ms: deck.flip_back_delay_ms,
})

export const gridOf = ({ grid_cols, grid_rows }: Pick<Content, 'grid_cols' | 'grid_rows'>): Grid =>
  `${grid_cols}×${grid_rows}`

export function pairsOn(grid: Grid): number {
  const { grid_cols, grid_rows } = sidesOf(grid)
  return (grid_cols * grid_rows) / 2
}

/** `wanted` if so many pairs can fill it, and otherwise the largest board that they can. */
export function fillableGrid(wanted: Grid, pairCount: number): Grid {
  const fits = (grid: Grid) => pairsOn(grid) <= Math.max(2, pairCount)
  return fits(wanted) ? wanted : GRIDS.filter(fits).reduce((_, larger) => larger)
}

/** The boards to choose from for so many pairs, with `chosen` among them. */
export function gridsFor(pairCount: number, chosen: Grid): Grid[] {
  const others = GRIDS.filter((grid) => grid !== chosen && fillableGrid(grid, pairCount) === grid)
  return [chosen, ...others.slice(1 - MOST_CHOICES)].sort((a, b) => pairsOn(a) - pairsOn(b))
}

export const isWritten = (pair: Pair) => pair.some(Boolean)

/** A picture with no label of its own goes by the word that it is paired with. */
function labelled([front, back]: Pair): Pair {
  const named = (side: Side, other: Side) =>
    isPicture(side) && !side.label && !isPicture(other) ? { ...side, label: other } : side
  return [named(front, back), named(back, front)]
}

/** A picture that went by the word being replaced loses that label, and so takes the new word. */
export function withSide([front, back]: Pair, at: number, side: Side): Pair {
  const [old, other] = at ? [back, front] : [front, back]
  const kept = isPicture(other) && other.label === old ? { ...other, label: '' } : other
  return at ? [kept, side] : [side, kept]
}

/** What was typed, as the server would store it. */
export function finished(typed: Content): Content {
  const pairs = typed.pairs.map(tidied).filter(isWritten).map(labelled)
  return {
    ...contentOf(typed),
    ...sidesOf(fillableGrid(gridOf(typed), pairs.length)),
    name: typed.name.trim() || i18n.global.t('memory_match.deck.defaultName'),
    pairs,
  }
}

/** Why `finished` pairs cannot be played or sent, if they cannot. */
export const faultOf = (pairs: readonly Pair[]) =>
  pairFaults(pairs).some(Boolean) ? 'faulty' : listFault(pairs)

const isWords = (pair: unknown): pair is Pair =>
  Array.isArray(pair) && pair.length === 2 && pair.every((side) => side && typeof side === 'string')

/** The deck in a rule set, if it has one. Anyone may have written it, and storage may be corrupt. */
export function contentIn(ruleSet: unknown): Content | null {
  const { name, config } = Object(ruleSet)
  const { faces, grid_cols, grid_rows, flip_back_delay_ms } = Object(config)
  if (typeof name !== 'string' || !Array.isArray(faces)) return null
  const pairs = faces.map((face: unknown) => (typeof face === 'string' ? [face, face] : face))
  if (!pairs.every(isWords) || faultOf(pairs.map(tidied))) return null
  const grid = GRIDS.find((known) => known === `${grid_cols}×${grid_rows}`) ?? gridOf(BLANK)
  return {
    ...BLANK,
    ...sidesOf(fillableGrid(grid, pairs.length)),
    ...(Number.isInteger(flip_back_delay_ms) && { flip_back_delay_ms }),
    name,
    pairs,
  }
}

function isSide(side: unknown): side is Side {
  const { picture, label } = Object(side)
  return typeof side === 'string' || (typeof picture === 'string' && typeof label === 'string')
}

/** Whether something from storage or a file has the right shape. Its pairs may still have faults. */
export function isContent(value: unknown): value is Content {
  const { name, pairs, languages, grid_cols, grid_rows, flip_back_delay_ms } = Object(value)
  const isTwo = (list: unknown, check: (item: unknown) => boolean) =>
    Array.isArray(list) && list.length === 2 && list.every(check)
  return (
    typeof name === 'string' &&
    Array.isArray(pairs) &&
    pairs.every((pair) => isTwo(pair, isSide)) &&
    isTwo(languages, (tag) => tag === null || typeof tag === 'string') &&
    [grid_cols, grid_rows, flip_back_delay_ms].every(Number.isInteger)
  )
}
