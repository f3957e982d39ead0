import type { Routes } from '@/shared/api/routes'
import type { TableSummary } from '@/shared/api/types'
import { isBuiltIn } from '@/game-kit/registry'
import { load, save } from '@/shared/platform/storage'

const SET_UP_KEY = 'quickSetUp'
/** Allows for a slow request, and for a phone's clock that differs from the server's. */
const SET_UP_SECONDS = 120

/** A quick game on its way. It has no `id` until the server has answered. */
interface SetUp {
  game: string
  begunAt: number
  earlierIds: string[]
  id?: string
}

let isSettingUp = false

/** A table with no name, at which one person sits. */
export const isQuickGame = ({ name, seats }: TableSummary) =>
  !name && seats.filter(({ user }) => user && !user.is_bot).length === 1

/** A board for one stays open after its result, for another go, but has nothing to resume. */
async function isSpent(routes: Routes, table: TableSummary) {
  if (table.seats.length > 1 || table.status !== 'playing' || !isBuiltIn(table.game)) return false
  // In doubt it counts as a game, which is never ended unasked.
  const snapshot = await routes.snapshot(table.id).catch(() => null)
  return !!(snapshot?.view as { result?: unknown } | undefined)?.result
}

function isMadeBy(setUp: SetUp, table: TableSummary) {
  if (setUp.id) return table.id === setUp.id
  const isOfThatMoment = Math.abs(table.created_at - setUp.begunAt) < SET_UP_SECONDS
  return isOfThatMoment && table.game === setUp.game && !setUp.earlierIds.includes(table.id)
}

/** Ends the table of a set-up that a reload or a lost link cut short. */
async function clearSetUp(routes: Routes, mine: TableSummary[]) {
  const setUp = load<SetUp | null>(SET_UP_KEY, null)
  if (!Array.isArray(setUp?.earlierIds) || isSettingUp) return
  const left = mine.find((t) => t.status === 'waiting' && isQuickGame(t) && isMadeBy(setUp, t))
  if (left) await routes.command(left.id, 'end')
  save(SET_UP_KEY, null)
}

/** For a page that lists this person's tables, or makes one. It tries again next time. */
export async function clearInterruptedSetUp(routes: Routes) {
  if (!load(SET_UP_KEY, null)) return
  await routes
    .lobby()
    .then(({ mine }) => clearSetUp(routes, mine))
    .catch(() => undefined)
}

/** This person's tables, newest first: all, the `games` to go back to, and the `spent` boards. */
export async function ownTables(routes: Routes, game?: string) {
  const { mine } = await routes.lobby()
  await clearSetUp(routes, mine).catch(() => undefined)
  const begun = mine
    .filter((table) => table.game === (game ?? table.game))
    .filter((table) => table.status === 'playing' || !isQuickGame(table))
    .sort((a, b) => b.created_at - a.created_at)
  const areSpent = await Promise.all(begun.map((table) => isSpent(routes, table)))
  return {
    all: mine,
    games: begun.filter((_, index) => !areSpent[index]),
    spent: begun.filter((_, index) => areSpent[index]),
  }
}

/** Runs a set-up of several requests, with a note in storage from which to clear up after it. */
export async function settingUp(
  routes: Routes,
  game: string,
  earlier: TableSummary[],
  work: (noteId: (id: string) => void) => Promise<string>,
) {
  const setUp: SetUp = { game, begunAt: Date.now() / 1000, earlierIds: earlier.map(({ id }) => id) }
  save(SET_UP_KEY, setUp)
  isSettingUp = true
  try {
    const id = await work((id) => save(SET_UP_KEY, { ...setUp, id }))
    save(SET_UP_KEY, null)
    return id
  } finally {
    isSettingUp = false
    void clearInterruptedSetUp(routes)
  }
}
