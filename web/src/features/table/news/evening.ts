/** What the table is told as people come, go and take turns, and as its owner changes it. */
import type { Snapshot } from '@/shared/api/types'
import { nameInSentence } from '@/game-kit/seats/names'
import { hasDealLeft, queueStageOf } from '@/game-kit/table/queue'
import { ownSeat } from '@/game-kit/table/roles'
import type { News } from './types'

const happened = (kind: string, values?: News['values'], id = kind): News => ({
  id,
  key: `evening.news.${kind}`,
  values,
  isPast: true,
})

/** Someone who is resting was told of when they gave their seat up. */
export function waiters(snapshot: Snapshot, userId?: string): News[] {
  if (!hasDealLeft(snapshot)) return []
  return snapshot.queue.flatMap((waiter) => {
    const stage = queueStageOf(snapshot, waiter.user.id)
    if (waiter.user.id === userId || stage === 'resting') return []
    return {
      id: `${stage}/${waiter.user.id}`,
      key: `evening.news.${stage}`,
      values: { name: nameInSentence(waiter, 0) },
      offersTurns: stage === 'inLine' && !snapshot.rotates && userId === snapshot.owner_id,
    }
  })
}

export function comingBots({ bot_requests }: Snapshot): News[] {
  return bot_requests
    .filter(({ seat_index }) => seat_index !== null)
    .map((request) => ({
      id: `bot/${request.user.id}`,
      key: 'outsideBot.coming',
      values: { name: nameInSentence(request, 0) },
    }))
}

export function newPlayers(now: Snapshot, before: Snapshot, userId?: string): News[] {
  return now.seats.flatMap((seat, index) => {
    const [id, former] = [seat.user?.id, before.seats[index]]
    if (seat.handed_over || !id || id === former?.user?.id) return []
    const rests = now.queue.some(({ user }) => user.id === former?.user?.id)
    const values = { name: nameInSentence(seat, index), former: nameInSentence(former, index) }
    let kind = rests ? 'rotated' : 'seated'
    if (id === userId) kind = 'youSit'
    else if (rests && former?.user?.id === userId) kind = 'youRest'
    return happened(kind, values, `seat/${index}`)
  })
}

export function ownersChanges(now: Snapshot, before: Snapshot, userId?: string): News[] {
  if (userId === before.owner_id) return []
  const ownerSeat = now.seats.findIndex(({ user }) => user?.id === now.owner_id)
  const owner = { name: nameInSentence(now.seats[ownerSeat], ownerSeat) }
  const [extra, extraBefore] = [now, before].map((each) => ownSeat(each)?.extra_seconds)
  const hasNewClock = extra !== undefined && extraBefore !== undefined && extra !== extraBefore
  return [
    now.owner_id !== before.owner_id &&
      happened(now.owner_id === userId ? 'youOwn' : 'newOwner', owner, 'owner'),
    now.rounds !== before.rounds &&
      happened(now.rounds ? 'endsAfter' : 'playsOn', { n: now.rounds ?? 0 }, 'rounds'),
    now.rotates && !before.rotates && happened('takingTurns'),
    hasNewClock &&
      now.turn_seconds > 0 &&
      happened('yourClock', { n: now.turn_seconds + (extra ?? 0) }),
  ].filter((news): news is News => !!news)
}
