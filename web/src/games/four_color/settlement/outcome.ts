import type { SeatOccupant } from '@/game-kit/seats/names'
import { i18n } from '@/shared/i18n'
import type { Result, Rules, Settlement } from '../types'

interface SettledRound {
  result: Result
  settlement: Settlement
  rules: Rules
}

/** A `plain` win is one under rules that know no big win. */
type Outcome = 'big' | 'small' | 'plain' | 'stuck' | 'drawn'

/** Rules that pay only for the points above a least have a negative base. */
export const paysAboveLeast = ({ base }: Settlement) => base < 0

export function outcomeOf({ winner, big, deltas }: Result, needsPoints: boolean): Outcome {
  // Under such rules a drawn round pays nothing.
  if (winner === null) return needsPoints && deltas.some(Boolean) ? 'stuck' : 'drawn'
  if (needsPoints) return 'plain'
  return big ? 'big' : 'small'
}

/** A win at two seats leaves its loser nobody to settle with. */
export const hasSidePayments = ({ losers_settle }: Rules, winner: number | null, seats: number) =>
  !!losers_settle && (winner === null || seats > 2)

/** What stands beside a hand in place of its points, where only a winner's count. */
function remarkOn(seat: number, { result, settlement, rules }: SettledRound): string | undefined {
  if (seat === result.winner || hasSidePayments(rules, result.winner, result.deltas.length))
    return undefined
  return seat === settlement.stuck_seat ? i18n.global.t('four_color.result.stuck') : ''
}

/** What each hand's row shows: the winner's first, then round the table. */
export function handRows(seats: SeatOccupant[], round: SettledRound) {
  const { result, settlement, rules } = round
  const rows = settlement.hands.map((hand, index) => ({
    seat: seats[index] ?? { user: null },
    index,
    hand,
    isWinner: index === result.winner,
    remark: remarkOn(index, round),
    rulesName: rules.name,
  }))
  const first = result.winner ?? settlement.stuck_seat ?? 0
  return [...rows.slice(first), ...rows.slice(0, first)]
}
