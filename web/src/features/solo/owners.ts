/** Keeps each game on this device with its player, as people sign in and out. */
import { currentPlayer, type Player } from '@/game-kit/solo/player'
import { savedTables } from '@/game-kit/solo/saved-tables'
import { outbox } from '@/game-kit/solo/outbox'
import { useSession } from '@/shared/session'
import { keptGuests } from '@/shared/session/kept-guests'

type Test = (player: Player) => boolean

const tablesOf = (isTheirs: Test) => savedTables.all().filter(({ player }) => isTheirs(player))
const unsentOf = (isTheirs: Test) => outbox.all().filter(({ player }) => isTheirs(player))

/** Those of whoever is signed in, and of the guests that this browser keeps. */
export const usableTokens = () => [useSession().token, ...keptGuests().map(({ token }) => token)]

/** Gives those games to whoever is signed in. */
export function claimGames(isTheirs: Test): void {
  const player = currentPlayer()
  if (player) handOver(isTheirs, player)
}

/** Makes a sign-in's games nobody's, like those that were played without signing in. */
export const releaseGames = (token: string) => handOver((player) => player?.token === token, null)

function handOver(isTheirs: Test, player: Player) {
  for (const table of tablesOf(isTheirs)) savedTables.put({ ...table, player })
  for (const entry of unsentOf(isTheirs)) outbox.put({ ...entry, player })
}

/** How many games would be lost with a sign-in. */
export function countAtStake(token: string | null): number {
  const isTheirs: Test = (player) => player?.token === token
  const unfinished = tablesOf(isTheirs).filter(({ round }) => !round.isOver)
  return unfinished.length + unsentOf(isTheirs).filter(({ isRefused }) => !isRefused).length
}

export function removeGames(token: string | null): void {
  const isTheirs: Test = (player) => player?.token === token
  tablesOf(isTheirs).forEach(savedTables.remove)
  unsentOf(isTheirs).forEach(outbox.remove)
}

/** The storage keys of the games that stay when a user is deleted: everyone else's. */
export function keysOfOthers(token: string | null): string[] {
  const isOthers: Test = (player) => player?.token !== token
  return [...tablesOf(isOthers).map(savedTables.keyOf), ...unsentOf(isOthers).map(outbox.keyOf)]
}
