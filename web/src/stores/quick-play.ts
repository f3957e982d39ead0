import { defineStore } from 'pinia'
import { routesFor, type Routes } from '@/api/routes'
import type { BotLevel, NewTable, Pace, TableSummary } from '@/api/types'
import { persisted } from '@/platform/storage'
import { useSession } from './session'

export const BOT_LEVELS: readonly BotLevel[] = ['easy', 'normal', 'hard']
export const PACES: readonly Pace[] = ['natural', 'brisk', 'instant']
export const LENGTHS = ['4', '8', 'open'] as const

export const roundsOf = (length: (typeof LENGTHS)[number]) =>
  length === 'open' ? undefined : Number(length)

/** Tables from the lobby always have a name, so one that was set up with care is never taken. */
const isQuickGame = ({ name, is_private, seats }: TableSummary) =>
  !name && is_private && seats.filter(({ user }) => user && !user.is_bot).length === 1

/** The server limits unfinished tables, and nobody goes back to the game before last. */
async function endQuickGames(routes: Routes, game: string) {
  const { mine } = await routes.lobby()
  const earlier = mine.filter((table) => table.game === game && isQuickGame(table))
  // One that has just ended by itself is no reason not to play.
  await Promise.allSettled(earlier.map(({ id }) => routes.command(id, 'end')))
}

/** Deals a private table with a bot in every other seat, and resolves with its id. */
export async function dealQuickGame(routes: Routes, table: NewTable, level: BotLevel = 'normal') {
  await endQuickGames(routes, table.game)
  const { id, seats } = await routes.createTable({ ...table, is_private: true })
  await Promise.all(
    seats.map(
      ({ user }, seat_index) => user ?? routes.command(id, 'add-bot', { seat_index, level }),
    ),
  )
  await routes.command(id, 'start')
  return id
}

export const useQuickPlay = defineStore('quickPlay', () => {
  const session = useSession()
  const level = persisted('level', 'normal', BOT_LEVELS)
  const pace = persisted('pace', 'natural', PACES)
  const length = persisted('length', '4', LENGTHS)

  async function start(chosen: NewTable, username: string): Promise<string> {
    const routes = routesFor(await session.signInAs(username))
    const table = { ...chosen, pace: pace.value, rounds: roundsOf(length.value) }
    return dealQuickGame(routes, table, level.value)
  }

  return { level, pace, length, start }
})
