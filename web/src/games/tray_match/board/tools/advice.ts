import type { Wire } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { isolated } from '@/shared/platform/text'
import { faceName } from '../../faces/faces'
import type { View } from '../../types'
import { moveOf } from '../useMoves'

/** Promises a win only where the solver has found one. */
export function adviceInWords({ action, reason, details }: Wire['Advice'], view: View): string {
  const { t } = i18n.global
  const move = moveOf(action)
  if (move === 'give_up') return t('tray_match.advice.hopeless')
  const name =
    typeof move === 'number'
      ? isolated(faceName(view.tiles.find(({ id }) => id === move)?.face ?? null))
      : t(`tray_match.actions.${move}`)
  if (reason === 'win') return t('tray_match.advice.win', { move: name })
  const finding = reason === 'no_win' ? 'no_win' : 'unknown'
  return t(`tray_match.advice.${finding}.${details?.saves ? 'saves' : 'guess'}`, { move: name })
}
