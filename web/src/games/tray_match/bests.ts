import { i18n } from '@/shared/i18n'
import { defineBests, type Best } from '@/game-kit/solo/bests'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import { GAME } from './types'

/** A result's cost is the power-ups that it took. */
export const useBests = defineBests(GAME, 'tray.bests', 0)

export function bestInWords({ cost, seconds }: Best): string {
  const key = cost === 0 ? 'tray_match.unaided' : 'tray_match.aided'
  return i18n.global.t(key, { n: cost, time: minutesAndSeconds(seconds) }, cost)
}
