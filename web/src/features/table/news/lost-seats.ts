/** What the table is told while a lost seat changes hands. */
import type { SeatRequest, Snapshot } from '@/shared/api/types'
import { nameInSentence } from '@/game-kit/seats/names'
import { isAskedAbout, stageOf } from '@/game-kit/table/roles'
import type { News } from './types'

const words = (kind: string, { seats }: Snapshot, index: number, request?: SeatRequest) => ({
  key: `lostSeat.news.${kind}`,
  values: { asker: nameInSentence(request, index), name: nameInSentence(seats[index], index) },
})

/** The asker, and those who are asked, hear of a request in their own way. */
export function seatRequests(snapshot: Snapshot, userId?: string): News[] {
  const handovers = snapshot.seats.flatMap(({ handed_over, user }, index) => {
    const kind = index === snapshot.seat ? 'yours' : 'handedOver'
    const id = `${snapshot.round_number}/${index}/${user?.id}`
    return handed_over ? [{ id, ...words(kind, snapshot, index) }] : []
  })
  const requests = snapshot.seat_requests
    .filter((request) => request.user.id !== userId && !isAskedAbout(request, snapshot, userId))
    .map((request) => {
      const [kind, index] = [stageOf(request, snapshot), request.seat_index]
      return { id: `${kind}/${index}/${request.user.id}`, ...words(kind, snapshot, index, request) }
    })
  return [...handovers, ...requests]
}

export function failedRequests(now: Snapshot, before: Snapshot, userId?: string): News[] {
  return before.seat_requests.flatMap(({ seat_index: index, user }) => {
    const holderId = now.seats[index]?.user?.id
    const failed = { id: `failed/${user.id}`, isPast: true }
    if (holderId === user.id || now.seat_requests.some((r) => r.user.id === user.id)) return []
    if (user.id === userId) return [{ ...failed, ...words('declined', now, index) }]
    const stays =
      holderId === before.seats[index]?.user?.id &&
      !now.seat_requests.some((request) => request.seat_index === index)
    return stays ? [{ ...failed, ...words('stays', now, index) }] : []
  })
}
