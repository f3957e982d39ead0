import type { TableSummary } from '@/shared/api/types'

export type NextStep =
  { kind: 'start' } | { kind: 'join' } | { kind: 'return' | 'late' | 'continue'; tableId: string }

export const sitsAt = ({ seats }: TableSummary, userId?: string) =>
  seats.some(({ user }) => !!user && user.id === userId)

export const hasRoom = ({ status, seats }: TableSummary) =>
  status === 'waiting' && seats.some(({ taken }) => !taken)

/** Someone is at it now. Otherwise it has been put away, on purpose or by going home. */
export const isAttended = (table: TableSummary, playingIds: string[]) =>
  playingIds.some((id) => sitsAt(table, id))

const hasDealToCome = ({ seats, round_number, rounds }: TableSummary) =>
  seats.length > 1 && round_number !== rounds

/** What the large button does. Where people are waiting comes before last week's game. */
export function nextStep(tables: TableSummary[], playingIds: string[], userId?: string): NextStep {
  const own = tables.filter((table) => sitsAt(table, userId))
  const current =
    own.find((table) => isAttended(table, playingIds)) ??
    own.find(({ status }) => status === 'waiting')
  if (current) return { kind: 'return', tableId: current.id }
  if (tables.some(hasRoom)) return { kind: 'join' }
  const going = tables.find((table) => isAttended(table, playingIds) && hasDealToCome(table))
  if (going) return { kind: 'late', tableId: going.id }
  return own[0] ? { kind: 'continue', tableId: own[0].id } : { kind: 'start' }
}
