/** Latecomers, who wait for a seat at a table in play. */
import type { Snapshot } from '@/shared/api/types'

const STAGES = ['queued', 'resting', 'inLine'] as const

/** Seated at the next deal, the same after sitting a round out, or with no seat in sight. */
export type QueueStage = (typeof STAGES)[number]

export const isQueueStage = (stage: unknown): stage is QueueStage =>
  STAGES.some((each) => each === stage)

export const hasDealLeft = ({ round_number, rounds }: Snapshot) => round_number !== rounds

export const mayQueue = (snapshot: Snapshot) =>
  snapshot.seat === null &&
  snapshot.kept_seat === null &&
  snapshot.seats.length > 1 &&
  hasDealLeft(snapshot)

/** How many of those who wait can sit down at the next deal. */
function openings({ seats, seat_requests, rotates }: Snapshot): number {
  const isAskedFor = (index: number) => seat_requests.some((each) => each.seat_index === index)
  if (rotates) return seats.length
  return seats.filter(({ user, left }, index) => (left || user?.is_bot) && !isAskedFor(index))
    .length
}

/** Null for someone who is not waiting. */
export function queueStageOf(snapshot: Snapshot, userId?: string): QueueStage | null {
  const place = snapshot.queue.findIndex(({ user }) => user.id === userId)
  if (place < 0) return null
  if (place >= openings(snapshot)) return 'inLine'
  const hasPlayed = snapshot.former_players.some(({ user }) => user.id === userId)
  return hasPlayed && snapshot.rotates ? 'resting' : 'queued'
}
