/** Keeps an arrangement through a reload, for as long as its round lasts. */

import { recents } from '@/shared/platform/storage/recents'
import { limitBrokenBy } from './moves'
import { heldIn, type Stack } from './stacks'

/** One for each table that might be in play. */
const arrangements = recents<unknown>('fourColorStacks', 12)

function areStacks(stored: unknown): stored is Stack[] {
  try {
    const ids = heldIn(stored as Stack[]).map(({ id }) => id)
    const areDistinct = new Set(ids.filter(Number.isInteger)).size === ids.length
    return areDistinct && !limitBrokenBy(stored as Stack[])
  } catch {
    return false
  }
}

export function savedStacks(tableId: string, round: number, seat: number | null) {
  const name = `${tableId}/${round}/${seat}`
  const clear = () => arrangements.remove((known) => known.startsWith(`${tableId}/`))
  return {
    load() {
      const stored = arrangements.get(name)
      return areStacks(stored) ? stored : undefined
    },
    /** In place of those of the table's earlier rounds and seats. */
    save(stacks: Stack[]) {
      clear()
      arrangements.set(name, stacks)
    },
    clear,
  }
}
