import { defineAsyncComponent, h, type Component, type FunctionalComponent } from 'vue'
import type { GameClient, PlugInSupport } from '@/game-kit/contract'
import { i18n } from '@/shared/i18n'
import GameEmblem from './lobby/GameEmblem.vue'
import { homeLinks } from './lobby/links'
import { describeChanges } from './options/values'

const board = defineAsyncComponent(() => import('./board/GenericBoard.vue'))
const parts = {
  rules: defineAsyncComponent(() => import('./GenericRules.vue')),
  replay: defineAsyncComponent(() => import('./GenericReplay.vue')),
  outcome: defineAsyncComponent(() => import('./GenericOutcome.vue')),
  move: defineAsyncComponent(() => import('./GenericMove.vue')),
  setup: defineAsyncComponent(() => import('./options/TableSetup.vue')),
  summary: defineAsyncComponent(() => import('./options/OptionSummary.vue')),
}

/** A part that is told its game, whose words and options it needs. */
const forGame = (game: string, part: Component): FunctionalComponent =>
  Object.assign((props: object) => h(part, { ...props, game }), { inheritAttrs: false })

/** The server's name for a game's only rules, when some option is not at its default. */
const CHANGED_RULES = 'default+'

function newClient(game: string): GameClient {
  const setup = forGame(game, parts.setup)
  const ownRules = () => i18n.global.t('generic.ownRules')
  return {
    board,
    replay: forGame(game, parts.replay),
    outcome: forGame(game, parts.outcome),
    move: forGame(game, parts.move),
    rules: forGame(game, parts.rules),
    rulesSummary: forGame(game, parts.summary),
    options: setup,
    storedOptions: setup,
    waitingOptions: setup,
    describeChanges: (before, after) => describeChanges(game, before, after),
    describeRules: (rules) => (rules === CHANGED_RULES ? ownRules() : undefined),
    describeOptions: ({ config, rules_name }) =>
      rules_name ||
      (describeChanges(game, {}, config).length
        ? ownRules()
        : i18n.global.t('terms.standardRules')),
    hasHints: true,
    hintsLabel: 'generic.allowHints',
  }
}

const clients = new Map<string, GameClient>()

/** The client of a game that has none of its own. It is made once, so that Vue keeps its parts. */
function genericClient(game: string): GameClient {
  const client = clients.get(game) ?? newClient(game)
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
