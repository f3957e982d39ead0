import { computed } from 'vue'
import { loadRouteLocation, useRouter } from 'vue-router'
import type { BotLevel } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import { useNotice } from '@/shared/ui/notice'
import { newSeed } from '../engine/seeds'
import { useQuickPlay } from '../quick-play'
import { offerOfSaved } from '../quick-play/offers'
import { dealRound, loadSolo } from './dealing'
import { currentPlayer } from './player'
import { pathOf, savedTables, unfinishedTables } from './saved-tables'

const MOST_UNFINISHED = 20
const ID_LENGTH = 12

/**
 * Deals a game and goes to it, or to an unfinished one. A game alone is played in the browser, and
 * one against a bot on the server.
 */
export function useDeal(game: string) {
  const quickPlay = useQuickPlay()
  const session = useSession()
  const notice = useNotice()
  const router = useRouter()

  // Fetched now, so that the deal itself needs no network. It reports a failure when it comes.
  void Promise.allSettled([loadSolo(game), loadRouteLocation(router.resolve(pathOf({ id: game })))])

  async function dealHere(config: object, deckId?: string, name = '') {
    const unfinished = unfinishedTables(game)
    const [last] = unfinished
    const choice = last ? await quickPlay.askAbout(offerOfSaved(last)) : 'keep'
    if (!choice) return
    if (last && choice === 'resume') return router.push(pathOf(last))
    if (choice === 'keep' && unfinished.length >= MOST_UNFINISHED) {
      return notice.instruct('resume.tooMany')
    }

    const from = router.currentRoute.value.path
    const round = await dealRound(game, config)
    if (router.currentRoute.value.path !== from) return
    for (const table of savedTables.all()) {
      const isEnded = choice === 'end' && table.id === last?.id
      if (isEnded || table.round.isOver) savedTables.remove(table)
    }
    const id = newSeed().slice(0, ID_LENGTH)
    const table = { id, game, name, deckId, player: currentPlayer(), createdAt: Date.now() / 1000 }
    savedTables.put({ ...table, stamp: 0, isPaused: false, roundNumber: 1, round })
    await router.push(pathOf(table))
  }

  async function dealAgainst(bot: BotLevel, config: object, name?: string) {
    const table = { game, config: { ...config }, seats: 2, rules_name: name }
    await quickPlay.play(await session.signIn(), table, bot)
  }

  /** `name` is that of the deck, if there is one. */
  const { run: deal, isRunning } = useTask(
    (config: object, bot?: BotLevel, deckId?: string, name?: string) =>
      notice.attempt(() => (bot ? dealAgainst(bot, config, name) : dealHere(config, deckId, name))),
  )

  return { deal, isDealing: computed(() => isRunning.value && !quickPlay.question) }
}
