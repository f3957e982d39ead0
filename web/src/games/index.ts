import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import type { NewTable } from '@/api/types'
import { fourColor } from './four_color'
import { memoryMatch } from './memory_match'
import { trayMatch } from './tray_match'

export type TableOptions = Pick<NewTable, 'seats' | 'config'>

export interface GameClient {
  /** Takes the props `snapshot` and `view`, and lasts one round in one seat. */
  board: Component
  rules: Component
  /** One moment of a replay. Takes `frame`, the `previous` one, and `seats`. */
  replay: Component
  /** A finished round in a few words. Takes `result` and `seats`. */
  outcome: Component
  /** Its part of the form for a new table. Emits `change` with `TableOptions`, at once too. */
  options?: Component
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
