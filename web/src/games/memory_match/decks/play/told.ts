/** Where this player has already read that a deck's maker sees their results. */
import { recents } from '@/shared/platform/storage/recents'
import { useSession } from '@/shared/session'

const MOST_TABLES = 20
const tables = recents<string | null>('memory.toldTables', MOST_TABLES)
/** The setup page says it just before it deals a game against a bot. */
let justDealt: string | undefined

export const noteDealt = (deckId?: string) => void (justDealt = deckId)

export function noteTold(tableId: string): void {
  const { userId } = useSession()
  justDealt = undefined
  if (tables.get(tableId) !== userId) tables.set(tableId, userId)
}

export const wasTold = (tableId: string, deckId: string) =>
  justDealt === deckId || tables.get(tableId) === useSession().userId
