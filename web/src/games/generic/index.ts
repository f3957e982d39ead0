import { defineAsyncComponent, h } from 'vue'
import type { GameClient, PlugInSupport } from '@/game-kit/contract'
import GameEmblem from './lobby/GameEmblem.vue'
import { homeLinks } from './lobby/links'

const board = defineAsyncComponent(() => import('./board/GenericBoard.vue'))
const rules = defineAsyncComponent(() => import('./GenericRules.vue'))
const replay = defineAsyncComponent(() => import('./GenericReplay.vue'))
const outcome = defineAsyncComponent(() => import('./GenericOutcome.vue'))
const move = defineAsyncComponent(() => import('./GenericMove.vue'))
const options = defineAsyncComponent(() => import('./lobby/SeatOptions.vue'))

const clients = new Map<string, GameClient>()

/** The client of a game that has none of its own. It is made once, so that Vue keeps its parts. */
function genericClient(game: string): GameClient {
  const client = clients.get(game) ?? {
    board,
    replay,
    outcome,
    move,
    rules: () => h(rules, { game }),
    options: () => h(options, { game }),
    hasHints: true,
    hintsLabel: 'generic.allowHints',
  }
  clients.set(game, client)
  return client
}

export const genericSupport: PlugInSupport = {
  clientOf: genericClient,
  homeLinks,
  emblem: GameEmblem,
  lobbyCard: defineAsyncComponent(() => import('./lobby/PlugInList.vue')),
  pages: [
    { path: '/games', component: () => import('./lobby/GamesPage.vue') },
    { path: '/games/:game', component: () => import('./lobby/GamePage.vue'), props: true },
  ],
}
