import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import type { NewTable } from '@/shared/api/types'
import type { GameEvent, Json, SoloGame } from './solo/rules'

export type TableOptions = Pick<NewTable, 'seats' | 'config' | 'rules_name'>

/** What a game gives the client. Its messages sit under its name, with at least a `title`. */
export interface GameClient {
  /** Takes the props `snapshot` and `view`, and lasts one round in one seat. */
  board: Component
  /** At a table that has them, takes `houseRules`. */
  rules: Component
  /**
   * One moment of a replay. Takes `frame`, the `previous` one, `seats`, and any `studiedSeat`, with
   * the `advice` of its review's finding at that moment.
   */
  replay: Component
  /** A finished round in a few words. Takes `result`, `seats`, and any `houseRules`. */
  outcome: Component
  /** What was done in one of a snapshot's `recent_moves`. Takes `move`, `seats` and any `houseRules`. */
  move?: Component
  /** One decision of a round's review, if there are reviews. Takes `finding` and any `houseRules`. */
  reviewFinding?: Component
  /** Its part of the form for a new table. Emits `change` with `TableOptions`, at once too. */
  options?: Component
  /** As `options`, but starting from those in its prop `options`. It emits only after a change. */
  storedOptions?: Component
  /** As `options`, for the waiting table in its prop `snapshot`. It emits only after a change. */
  waitingOptions?: Component
  /** A table's `house_rules` at a glance, in its waiting room. Takes `houseRules`. */
  rulesSummary?: Component
  /** What people must be told of a table, in its waiting room and over its board. Takes `snapshot`. */
  tableNotice?: Component
  /** A sentence for each way in which a table's `house_rules` have changed. `rules` is their name. */
  describeChanges?(before: unknown, after: unknown, rules?: string): string[]
  /** What `options` last chose, for a quick game that starts without showing it. */
  chosenOptions?: () => TableOptions
  /** Those options in a few words, for the button that changes them. */
  describeChosen?: () => string
  /** The rules of any options in a few words, before a table has them. */
  describeOptions?: (options: TableOptions) => string
  /** A table's `rules` in the reader's language, if the game knows that name. */
  describeRules?: (rules: string) => string | undefined
  /** So the owner may turn them off. */
  hasHints?: boolean
  /** The key of that switch's label, if not the usual one. */
  hintsLabel?: string
  /** It has one seat, so the form for a table of friends leaves it out. */
  isSolo?: boolean
  /** With this, a game for one is played in the browser. */
  solo?: () => Promise<{ default: SoloClient }>
  /** For a game in the browser that was dealt from a deck. */
  decks?: () => Promise<{ default: DeckDealer }>
  /** Something that it offers in the lobby. */
  lobbyCard?: Component
  /** Its own first page, to which the front page links. */
  startPage?: { path: string; emblem: Component }
  /** A page that scores a round of real cards. It has `CalculatorProps` and `CalculatorSlots`. */
  calculator?: { path: string; component: Component }
  pages?: RouteRecordRaw[]
  /** The path of one of its `pages` that takes this table's place, if any does. */
  pathOfTable?: (tableId: string) => string | undefined
}

/** All that a game for one needs, in one load, so that it can go on with no network. */
export interface SoloClient extends SoloGame {
  board: Component
  /** How to play. */
  guide: Component
  /** The key of a config that fixes the deal, and so keeps a round from being ranked. */
  dealKey: string
}

export interface DeckDealer {
  /** The config of the round after one that was dealt from `config`. It needs no network. */
  nextConfig(deckId: string, config: Json): Promise<Json>
  /** Hears once of each round that ends. Its `config` has the deal. */
  noteFinished(
    deckId: string,
    round: { config: Json; events: GameEvent[]; result: Json },
  ): void | Promise<void>
}

export interface CalculatorProps {
  /** Where its back button leads. */
  back: string
  /** The rules to start from. */
  usual?: TableOptions
  seatNames?: string[]
  /** It opens on the result of the cards that were tapped in earlier. */
  scoresAtOnce?: boolean
}

export interface ScoredRound {
  config: Record<string, unknown>
  /** In the reader's language. */
  rulesName: string
  seats: { points: number; won: boolean }[]
}

export interface CalculatorSlots {
  /** In place of the calculator's own fields for names. */
  seats?(props: { count: number }): unknown
  /** Beside a result. `finish` clears the cards for the next round. */
  result?(props: { round: ScoredRound; finish: () => void }): unknown
}

/** `label` is the key of a message. */
export interface PageLink {
  path: string
  icon: 'hint' | 'pencil' | 'book'
  label: string
}

interface Heading {
  text: string
  lang: string
}

/** What the front page says of the game that it starts. */
export interface FrontPage {
  /** The game's name where it is played. A reader gets the one in their language, or the first. */
  headings: [Heading, ...Heading[]]
  /** The key of a message. */
  tagline: string
  mainLinks: PageLink[]
  footerLinks: PageLink[]
}

/** How the client shows the server's games that have no client of their own. */
export interface PlugInSupport {
  clientOf(game: string): GameClient
  /** Their links on the front page, each of which shows `emblem`. */
  homeLinks(): { path: string; title: string }[]
  emblem: Component
  /** Lists them in the lobby. */
  lobbyCard: Component
  pages: RouteRecordRaw[]
}
