import type { Snapshot } from '@/shared/api/types'
import { isAloneWithBots } from './roles'

/** How long the last move of a round is left on show before the result covers it. */
export const LINGER_MS = { natural: 1400, brisk: 800, instant: 300 }

/** Long enough to see that there was nothing to decide. The card has been on show already. */
const FORCED_MOVE_MS = { natural: 800, brisk: 500, instant: 300 }

/** A decision within the first is hidden entirely, and one within the second proves nothing. */
const COVER_MS = { least: 2500, most: 6000 }

/** Whether other people could learn something from how soon a player declines. */
export const needsCover = (snapshot: Snapshot) =>
  !isAloneWithBots(snapshot) && snapshot.pace !== 'instant'

/**
 * How long to wait before declining for a player. With other people it varies as thinking does:
 * mostly short, sometimes long, and never so long that the clock runs out.
 */
export function declineDelay(snapshot: Snapshot, random = Math.random()): number {
  const { least, most } = COVER_MS
  const wanted = needsCover(snapshot)
    ? least * (most / least) ** (random ** 3)
    : FORCED_MOVE_MS[snapshot.pace]
  return Math.min(wanted, (snapshot.clock?.seconds_left ?? Infinity) * 1000 * 0.7)
}
