import type { Seat, TableSummary } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { isDeleted, nameInSentence } from '../seats/names'

type Named = Pick<TableSummary, 'name' | 'owner_id' | 'status' | 'is_private'> & {
  seats: Pick<Seat, 'user' | 'score'>[]
}

/**
 * Its own name, or else one after its owner; a game played alone has neither. The second is never
 * stored, so it is in the reader's language, and goes when the owner's name does.
 */
export function tableName(table: Named): string {
  if (table.name) return table.name
  const people = table.seats.filter(({ user }) => user && !user.is_bot)
  const owner = people.find(({ user }) => user?.id === table.owner_id)
  const isSolo = table.is_private && table.status !== 'waiting' && people.length === 1
  if (isSolo || !owner?.user || isDeleted(owner.user)) return ''
  return i18n.global.t('common.ownersTable', { name: nameInSentence(owner, 0) })
}
