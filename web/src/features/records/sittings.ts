import type { Wire } from '@/shared/api/types'

type PastTable = Wire['PastTable']

/** One entry of the history: a table, or a day's rounds of one game that were played on a device. */
export type Sitting = [PastTable, ...PastTable[]]

/** The server keeps each such round as a table, and an evening's levels would bury all else. */
export function sittingsOf(tables: PastTable[]): Sitting[] {
  const sittings = new Map<string, Sitting>()
  for (const table of tables) {
    const day = new Date(table.created_at * 1000).toDateString()
    const key = table.device_round ? JSON.stringify([day, table.game, table.name]) : table.id
    const sitting = sittings.get(key)
    if (sitting) sitting.push(table)
    else sittings.set(key, [table])
  }
  return [...sittings.values()]
}
