import { i18n } from '@/locales'
import type { Result, Settlement } from './types'

/** A `plain` win is one under rules that know no big win. */
type Outcome = 'big' | 'small' | 'plain' | 'stuck' | 'drawn'

/** The threshold that a negative base includes: a settlement does not name its rule set. */
export const WINNING_POINTS = 10

/** Only shihu pays from a threshold, which makes its base negative. */
export const paysFromTen = ({ base }: Settlement) => base < 0

export function outcomeOf({ winner, big, deltas }: Result, needsPoints: boolean): Outcome {
  // Under shihu a drawn round pays nothing.
  if (winner === null) return needsPoints && deltas.some(Boolean) ? 'stuck' : 'drawn'
  if (needsPoints) return 'plain'
  return big ? 'big' : 'small'
}

/** What stands beside a hand in place of its points, where only a winner's count. */
export function remarkOn(seat: number, result: Result, settlement: Settlement): string | undefined {
  if (!paysFromTen(settlement) || seat === result.winner) return undefined
  return seat === settlement.stuck_seat ? i18n.global.t('four_color.result.stuck') : ''
}
