/** The games that `app/games.ts` has registered. The rest of the client finds a game here. */
import { i18n } from '@/shared/i18n'
import { installedGame, installedGames } from './catalogue'
import type { FrontPage, GameClient, PlugInSupport } from './contract'

interface Registration {
  /** By the server's name for each game. */
  clients: Record<string, GameClient>
  /** The game of the front page, and the first choice wherever no game is named. */
  main: { name: string; frontPage: FrontPage }
  plugInSupport: PlugInSupport
}

let registered: Registration

export function registerGames(registration: Registration): void {
  registered = registration
}

export const mainGame = () => registered.main

export const plugInSupport = () => registered.plugInSupport

export const builtInGames = () =>
  Object.entries(registered.clients).map(([name, client]) => ({ name, ...client }))

const builtInClient = (game: string) =>
  Object.entries(registered.clients).find(([name]) => name === game)?.[1]

export const isBuiltIn = (game: string) => !!builtInClient(game)

export const clientOf = (game: string) => builtInClient(game) ?? plugInSupport().clientOf(game)

/** The server's other games. There are none until it has answered. */
export const plugIns = () => installedGames()?.filter(({ name }) => !isBuiltIn(name)) ?? []

/** The names of those that several people can play. */
export const gamesForFriends = () =>
  [...builtInGames().filter(({ isSolo }) => !isSolo), ...plugIns()].map(({ name }) => name)

/** A plug-in goes by its author's title, or by its name once it has been uninstalled. */
export const gameTitle = (game: string) =>
  isBuiltIn(game) ? i18n.global.t(`${game}.title`) : (installedGame(game)?.title ?? game)
