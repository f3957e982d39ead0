import type { Snapshot } from '@/shared/api/types'
import { newPace } from '../pace/news'
import { comingBots, newPlayers, ownersChanges, waiters } from './evening'
import { failedRequests, seatRequests } from './lost-seats'
import type { News } from './types'

/** What is true for as long as the table stays as it is. */
export function standingNews(snapshot: Snapshot, userId?: string): News[] {
  if (snapshot.status !== 'playing') return []
  return [...waiters(snapshot, userId), ...comingBots(snapshot), ...seatRequests(snapshot, userId)]
}

/** What the viewer has not been told yet. */
export function freshNews(now: Snapshot, before: Snapshot | undefined, userId?: string): News[] {
  if (!before || now.status !== 'playing') return standingNews(now, userId)
  const told = new Set(standingNews(before, userId).map(({ id }) => id))
  return [
    ...[ownersChanges, newPace, failedRequests, newPlayers].flatMap((tell) =>
      tell(now, before, userId),
    ),
    ...standingNews(now, userId).filter(({ id }) => !told.has(id)),
  ]
}
