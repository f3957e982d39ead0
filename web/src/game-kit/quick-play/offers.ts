import type { TableSummary } from '@/shared/api/types'
import { pathOf, type SavedTable } from '../solo/saved-tables'
import { tableName } from '../table/table-name'
import { isQuickGame } from './unfinished'

/** An unfinished game to go back to, on the server or on this device. */
export interface Offer {
  path: string
  game: string
  name: string
  isPaused: boolean
  /** 0 where it is not worth telling. */
  roundNumber: number
  createdAt: number
}

export const offerOfTable = (table: TableSummary): Offer => ({
  path: `/t/${table.id}`,
  game: table.game,
  name: isQuickGame(table) ? '' : tableName(table),
  isPaused: table.paused,
  roundNumber: table.seats.length > 1 ? table.round_number : 0,
  createdAt: table.created_at,
})

export function offerOfSaved(table: SavedTable): Offer {
  const { game, name, isPaused, createdAt } = table
  return { path: pathOf(table), game, name, isPaused, roundNumber: 0, createdAt }
}
