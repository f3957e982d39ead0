import type { TableSummary } from '@/api/types'
import { i18n } from '@/locales'
import { isDeleted, nameInSentence } from './seats'

type Named = Pick<TableSummary, 'name' | 'owner_id' | 'seats' | 'status' | 'is_private'>

/**
 * Its own name, or else one after its owner; a game played alone has neither. The second is never
 * stored, so it is in the reader's language, and goes when the owner's name does.
 */
export function tableName(table: Named): string {
  if (table.name) return table.name
  const people = table.seats.filter(({ user }) => user && !user.is_bot)
  const owner = people.find(({ user }) => user?.id === table.owner_id)
  const isAlone = table.is_private && table.status !== 'waiting' && people.length === 1
  if (isAlone || !owner?.user || isDeleted(owner.user)) return ''
  return i18n.global.t('common.ownersTable', { name: nameInSentence(owner, 0) })
}
