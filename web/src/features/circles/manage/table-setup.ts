import { clientOf } from '@/game-kit/registry'
import { i18n } from '@/shared/i18n'
import type { Circle } from '@/shared/api/types'

/** What the server gives a table of several people whose clock was never set. */
const USUAL_TURN_SECONDS = 30

export const clockOf = (setup: Circle['table_setup']) => setup.turn_seconds ?? USUAL_TURN_SECONDS

export const rulesOf = (setup: Circle['table_setup']) =>
  clientOf(setup.game).describeOptions?.(setup) ??
  (setup.rules_name || i18n.global.t('terms.standardRules'))
