import type { Wire } from '@/shared/api/types'
import { useFetched } from '@/shared/session/useFetched'

interface Reviewed {
  tableId: string
  round: number
  seat: number
}

/** A finished round's review never changes, and is costly for the server. */
const fetched = new Map<string, Wire['ReviewFinding'][]>()

export function useReview(wanted: Reviewed) {
  const key = () => `${wanted.tableId}/${wanted.round}/${wanted.seat}`
  return useFetched(key, async (routes) => {
    const asked = key()
    const findings =
      fetched.get(asked) ?? (await routes.review(wanted.tableId, wanted.round, wanted.seat))
    fetched.set(asked, findings)
    return findings
  })
}

/** The replay, at the moment when the seat was to decide. */
export const findingPath = (
  { tableId, round, seat }: Reviewed,
  { event_index }: Wire['ReviewFinding'],
) => `/t/${tableId}/rounds/${round}?seat=${seat}&at=${event_index}`

/** The index of the frame that was on show just before an event. */
export const frameBefore = (frames: Pick<Wire['Frame'], 'event_count'>[], eventIndex: number) =>
  Math.max(0, frames.filter(({ event_count }) => event_count <= eventIndex).length - 1)
