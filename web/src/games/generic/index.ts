import { defineAsyncComponent, h } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import type { GameClient } from '..'

const board = defineAsyncComponent(() => import('./board/GenericBoard.vue'))
const rules = defineAsyncComponent(() => import('./GenericRules.vue'))
const replay = defineAsyncComponent(() => import('./GenericReplay.vue'))
const outcome = defineAsyncComponent(() => import('./GenericOutcome.vue'))
const options = defineAsyncComponent(() => import('./lobby/SeatOptions.vue'))

const clients = new Map<string, GameClient>()

export const pathOf = (game: string) => `/games/${encodeURIComponent(game)}`

/** The client of a game that has none of its own. It is made once, so that Vue keeps its parts. */
export function genericClient(game: string): GameClient {
  const client = clients.get(game) ?? {
    board,
    replay,
    outcome,
    rules: () => h(rules, { game }),
    options: () => h(options, { game }),
    hasHints: true,
    hintsLabel: 'generic.allowHints',
  }
  clients.set(game, client)
  return client
}

export const genericPages: RouteRecordRaw[] = [
  { path: '/games', component: () => import('./lobby/GamesPage.vue') },
  { path: '/games/:game', component: () => import('./lobby/GamePage.vue'), props: true },
]
