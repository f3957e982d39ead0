import type { Theme } from '../faces/themes'

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const
export const GROUPS = ['2', '3'] as const

/** Columns by rows, the longer side first. */
export type Grid = `${number}×${number}`

export const GRIDS: Record<(typeof GROUPS)[number], Record<(typeof DIFFICULTIES)[number], Grid>> = {
  2: { easy: '4×3', medium: '4×4', hard: '6×6', expert: '8×8' },
  3: { easy: '4×3', medium: '6×3', hard: '6×6', expert: '9×7' },
}

export type Config = {
  grid_cols: number
  grid_rows: number
  max_face_up_count?: number
  theme?: Theme
  faces?: string[][]
  /** The labels of those `faces` that are pictures. */
  pictures?: Record<string, string>
  languages?: (string | null)[]
  deck_id?: string
  flip_back_delay_ms?: number
  time_limit_seconds?: number
}

export function sidesOf(grid: Grid) {
  const [grid_cols = 0, grid_rows = 0] = grid.split('×').map(Number)
  return { grid_cols, grid_rows }
}

/** Time for an ordinary memory that does not dawdle, in half minutes. */
export function timeLimit(config: Config, seats: number): number {
  const cards = config.grid_cols * config.grid_rows
  const searching = (2.2 * cards ** 1.3 * (config.max_face_up_count ?? 2)) / 2
  const reading = cards * Math.max(0, (config.flip_back_delay_ms ?? 0) / 1000 - 1)
  return Math.ceil(((searching + reading) * (seats > 1 ? 2 : 1)) / 30) * 30
}
