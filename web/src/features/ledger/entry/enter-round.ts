import { randomId } from '@/shared/api/transport'
import { load, save } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import { useNotice } from '@/shared/ui/notice'
import { ledgerOf, type Entry, type NewRound } from '../api'

const isEntryOf = (entry: Entry, { scores }: NewRound) =>
  entry.scores.map(({ user, points }) => [user.id, points]).join() ===
  scores.map(({ user_id, points }) => [user_id, points]).join()

/**
 * Enters a round once, however often it is sent: its id lasts, through a reload too, until a reply
 * has come. Resolves with null if that reply is about other scores, which were sent before these.
 */
export async function enterRound(circleId: string, round: NewRound): Promise<Entry | null> {
  const key = `unansweredRound.${circleId}`
  const requestId = load(key, '') || randomId()
  save(key, requestId)
  const entry = await useSession().call((routes) =>
    ledgerOf(routes, circleId).enter(round, requestId),
  )
  save(key, '')
  if (!isEntryOf(entry, round)) {
    useNotice().instruct('ledger.entry.earlierWasSaved')
    return null
  }
  useNotice().show('ledger.entry.saved')
  return entry
}
