import { sidesOf, type Config, type Grid } from '../setup/config'
import type { Pair } from '../types'
import { listFault, pairFaults, tidied } from './faults'

export interface Deck {
  id: string
  name: string
  pairs: Pair[]
  grid: Grid
  /** How long a mismatch shows. */
  seconds: Delay
}

export const DELAYS = ['1', '2', '3', '5'] as const
type Delay = (typeof DELAYS)[number]

export const USUAL: Pick<Deck, 'grid' | 'seconds'> = { grid: '4×3', seconds: '2' }

const GRIDS: readonly Grid[] = ['2×2', '3×2', '4×2', '4×3', '4×4', '6×6', '8×8']
/** The most that fit in one row on a phone. */
const MOST_CHOICES = 5

export function pairsOn(grid: Grid): number {
  const { grid_cols, grid_rows } = sidesOf(grid)
  return (grid_cols * grid_rows) / 2
}

/** The boards that so many pairs can fill. */
export const gridsFor = (pairCount: number) =>
  GRIDS.filter((grid) => pairsOn(grid) <= Math.max(2, pairCount)).slice(-MOST_CHOICES)

/** `wanted` if the pairs can fill it, and otherwise the nearest board that they can. */
export function fillableGrid(wanted: Grid, pairCount: number): Grid {
  const distance = (grid: Grid) => Math.abs(pairsOn(grid) - pairsOn(wanted))
  return gridsFor(pairCount).reduce((a, b) => (distance(b) < distance(a) ? b : a))
}

export const configOf = ({ pairs, grid, seconds }: Deck): Config => ({
  faces: pairs,
  ...sidesOf(grid),
  flip_back_delay_ms: Number(seconds) * 1000,
})

const isPair = (pair: unknown): pair is Pair =>
  Array.isArray(pair) && pair.length === 2 && pair.every((side) => side && typeof side === 'string')

/** The deck in a rule set, if it has one. Anyone may have written it, and storage may be corrupt. */
export function deckIn(ruleSet: unknown): Deck | null {
  const { id, name, config } = Object(ruleSet)
  const { faces, grid_cols, grid_rows, flip_back_delay_ms } = Object(config)
  if (typeof id !== 'string' || typeof name !== 'string' || !Array.isArray(faces)) return null
  const pairs = faces.map((face: unknown) => (typeof face === 'string' ? [face, face] : face))
  if (!pairs.every(isPair) || listFault(pairs)) return null
  if (pairFaults(pairs.map(tidied)).some(Boolean)) return null
  const grid = GRIDS.find((known) => known === `${grid_cols}×${grid_rows}`) ?? USUAL.grid
  const seconds = DELAYS.find((delay) => Number(delay) * 1000 === flip_back_delay_ms)
  return {
    id,
    name,
    pairs,
    grid: fillableGrid(grid, pairs.length),
    seconds: seconds ?? USUAL.seconds,
  }
}
