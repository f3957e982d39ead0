/** What a viewer may do at a table. The server decides; this only chooses what to offer. */
import type { Seat, SeatRequest, Snapshot } from '@/shared/api/types'
import { hasDealLeft, mayQueue, queueStageOf, type QueueStage } from './queue'

export const isPerson = ({ user }: Seat) => !!user && !user.is_bot

export const ownSeat = ({ seats, seat }: Snapshot): Seat | undefined => seats[seat ?? -1]

export const isMultiplayer = ({ seats }: Snapshot) => seats.filter(isPerson).length > 1

/** Someone who has left does not count, since a bot plays for them. */
export const isAloneWithBots = ({ seats, seat }: Snapshot) =>
  seat !== null &&
  seats.length > 1 &&
  seats.every((other, index) => index === seat || !isPerson(other) || other.left)

/** The owner, or any player while the owner is away. */
export function isInCharge({ seats, seat, owner_id }: Snapshot, userId?: string): boolean {
  const ownerIsHere = seats.some((s) => s.user?.id === owner_id && s.connected && !s.left)
  return userId === owner_id || (seat !== null && !ownerIsHere)
}

/** The seats that a spectator who has lost their sign-in may ask for. */
export function lostSeats({ seats, seat, kept_seat, status }: Snapshot): number[] {
  if (status !== 'playing' || seat !== null || kept_seat !== null) return []
  return seats.flatMap((other, index) => (isPerson(other) && !other.connected ? [index] : []))
}

const WAITS = ['asked', 'seconding', 'granted', 'returning', 'noDealLeft'] as const

/** What a request for a seat is waiting for. */
type Stage = (typeof WAITS)[number]

export function stageOf({ approved_by, at_next_deal }: SeatRequest, snapshot: Snapshot): Stage {
  if (!at_next_deal) return approved_by.length > 0 ? 'seconding' : 'asked'
  if (!hasDealLeft(snapshot)) return 'noDealLeft'
  return approved_by.length > 0 ? 'granted' : 'returning'
}

/** Whoever is in charge answers first, and then any other player. */
export function isAskedAbout(request: SeatRequest, snapshot: Snapshot, userId = ''): boolean {
  if (snapshot.status !== 'playing' || request.at_next_deal) return false
  if (request.approved_by.length === 0) return isInCharge(snapshot, userId)
  return snapshot.seat !== null && !request.approved_by.includes(userId)
}

export type Interruption =
  | Stage
  | QueueStage
  | 'latecomer'
  | 'lost'
  | 'left'
  | 'displaced'
  | 'resume'
  | 'paused'
  | 'autoplay'

/** Whether its sentence takes the place of the game's. An offer of a seat has none. */
export const hasSentence = (interruption: Interruption | null) =>
  interruption !== null && interruption !== 'latecomer' && interruption !== 'lost'

/** Whether the viewer can do nothing about it but wait. */
export const isWait = (interruption: Interruption | null) =>
  interruption === 'paused' || WAITS.some((stage) => stage === interruption)

/** What stands between the viewer and playing, the first thing to mend first. */
export function interruptionOf(snapshot: Snapshot, userId?: string): Interruption | null {
  if (snapshot.status !== 'playing') return null
  const kept = snapshot.seats[snapshot.kept_seat ?? -1]
  const asked = snapshot.seat_requests.find(({ user }) => user.id === userId)
  // Between rounds no hand is hidden, and there may be nobody else to ask for the next deal.
  const mayReturnNow = kept && !kept.connected && !!snapshot.deal?.salt
  if (asked && !mayReturnNow) return stageOf(asked, snapshot)
  if (kept) return kept.user?.id === userId ? 'left' : 'displaced'
  if (snapshot.paused && isInCharge(snapshot, userId)) return 'resume'
  const queued = queueStageOf(snapshot, userId)
  if (queued) return hasDealLeft(snapshot) ? queued : 'noDealLeft'
  if (mayQueue(snapshot)) return 'latecomer'
  if (lostSeats(snapshot).length > 0) return 'lost'
  if (snapshot.paused) return 'paused'
  return ownSeat(snapshot)?.autoplay ? 'autoplay' : null
}
