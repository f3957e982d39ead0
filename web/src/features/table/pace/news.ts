import type { Snapshot } from '@/shared/api/types'
import { isAloneWithBots, isInCharge } from '@/game-kit/table/roles'
import type { News } from '../news/types'

/** While the owner is away, any player may have changed it, so then everyone is told. */
export function newPace(now: Snapshot, before: Snapshot, userId?: string): News[] {
  const mayBeAnothers = now.seats.some(
    ({ user }, seat) => user?.id !== userId && isInCharge({ ...now, seat }, user?.id),
  )
  if (now.pace === before.pace || isAloneWithBots(now) || !mayBeAnothers) return []
  return [{ id: 'pace', key: `pace.news.${now.pace}`, isPast: true }]
}
