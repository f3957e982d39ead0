import { load, save } from '@/shared/platform/storage'
import { defineBests } from '@/game-kit/solo/bests'
import { timeLimit } from './setup/config'
import { GAME } from './types'

const STORAGE_KEY = 'memory.bests'
const UNSTATED_LIMIT = /^(\d+)x(\d+), groups of (\d+), timed(?! )/

/** A stored variant may say `timed` with no limit. It had the one that the setup page offers. */
function stateTimeLimits() {
  const stored = Object.entries(load<object>(STORAGE_KEY, {}))
  if (!stored.some(([variant]) => UNSTATED_LIMIT.test(variant))) return
  const withLimit = (start: string, cols: string, rows: string, size: string) => {
    const board = { grid_cols: +cols, grid_rows: +rows, max_face_up_count: +size }
    return `${start} ${timeLimit(board, 1)} s`
  }
  const renamed = stored.map(([name, best]) => [name.replace(UNSTATED_LIMIT, withLimit), best])
  save(STORAGE_KEY, Object.fromEntries(renamed))
}

stateTimeLimits()

/** A result's cost is its moves. */
export const useBests = defineBests(GAME, STORAGE_KEY, 1)
