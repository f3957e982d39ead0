import { nameInSentence, type SeatOccupant } from '@/game-kit/seats/names'
import { i18n } from '@/shared/i18n'
import type { Result } from './types'

/** How a round ended, for the player at `ownSeat` or for anyone. */
export function headline(
  { won, scores }: Result,
  seats: SeatOccupant[],
  ownSeat: number | null = null,
) {
  const { t } = i18n.global
  if (scores.length === 1) return t(won ? 'memory_match.cleared' : 'memory_match.timeUp')
  const most = Math.max(...scores)
  const winner = scores.indexOf(most)
  if (winner !== scores.lastIndexOf(most)) return t('memory_match.tie')
  if (winner === ownSeat) return t('memory_match.youWin')
  return t('memory_match.wins', { name: nameInSentence(seats[winner], winner) })
}
