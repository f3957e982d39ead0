import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import type { NewTable } from '@/api/types'
import { i18n } from '@/locales'
import { fourColor } from './four_color'
import { genericClient } from './generic'
import { installedGame, installedGames } from './generic/catalogue'
import { memoryMatch } from './memory_match'
import { trayMatch } from './tray_match'

export type TableOptions = Pick<NewTable, 'seats' | 'config' | 'rules_name'>

export interface GameClient {
  /** Takes the props `snapshot` and `view`, and lasts one round in one seat. */
  board: Component
  /** At a table that has them, takes `houseRules`. */
  rules: Component
  /** One moment of a replay. Takes `frame`, the `previous` one, `seats`, and any `studiedSeat`. */
  replay: Component
  /** A finished round in a few words. Takes `result`, `seats`, and any `houseRules`. */
  outcome: Component
  /** One decision of a round's review, if the game has reviews. Takes `lesson`. */
  lesson?: Component
  /** Its part of the form for a new table. Emits `change` with `TableOptions`, at once too. */
  options?: Component
  /** What `options` last chose, for a quick game that starts without showing it. */
  chosenOptions?: () => TableOptions
  /** So the owner may turn them off. */
  hasHints?: boolean
  /** The key of that switch's label, if not the usual one. */
  hintsLabel?: string
  /** It has one seat, so the form for a table of friends leaves it out. */
  isSolitaire?: boolean
  /** Something that it offers in the lobby. */
  attraction?: Component
  /** Its link on the front page. */
  entrance?: { path: string; emblem: Component }
  pages?: RouteRecordRaw[]
}

/** By `snapshot.game`. A game's messages sit under the same name, in its `locales` folder. */
export const GAMES: Partial<Record<string, GameClient>> = {
  four_color: fourColor,
  memory_match: memoryMatch,
  tray_match: trayMatch,
}

const hasOwnClient = (game: string) => Object.keys(GAMES).includes(game)

/** Any other game is a plug-in, and is played on the generic board. */
export const clientOf = (game: string) => (hasOwnClient(game) && GAMES[game]) || genericClient(game)

/** None until the server has answered. */
export const plugIns = () => installedGames()?.filter(({ name }) => !hasOwnClient(name)) ?? []

/** A plug-in goes by its author's title, or by its name once it has been uninstalled. */
export const gameTitle = (game: string) =>
  hasOwnClient(game) ? i18n.global.t(`${game}.title`) : (installedGame(game)?.title ?? game)
