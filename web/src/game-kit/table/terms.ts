import type { TableSummary } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { clientOf } from '../registry'

/** The server calls a game's only rules `default`. */
export const rulesInWords = ({ game, rules }: Pick<TableSummary, 'game' | 'rules'>) =>
  clientOf(game).describeRules?.(rules) ??
  (['default', 'standard'].includes(rules) ? i18n.global.t('terms.standardRules') : rules)

export const roundsInWords = ({ rounds }: Partial<Pick<TableSummary, 'rounds'>>) =>
  rounds ? i18n.global.t('terms.rounds', rounds) : i18n.global.t('terms.noRoundLimit')
