import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { routesFor, type Routes } from '@/shared/api/routes'
import type { BotLevel, NewTable, Pace, TableSummary } from '@/shared/api/types'
import { persisted } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import { offerOfTable, type Offer } from './offers'
import { isQuickGame, ownTables, settingUp } from './unfinished'

export const BOT_LEVELS: readonly BotLevel[] = ['easy', 'normal', 'hard']
export const PACES: readonly Pace[] = ['natural', 'brisk', 'instant']
export const LENGTHS = ['4', '8', 'open'] as const

export const roundsOf = (length: (typeof LENGTHS)[number]) =>
  length === 'open' ? undefined : Number(length)

export type Choice = 'resume' | 'keep' | 'end'

/** Seats a bot in every other seat, and starts. */
function deal(routes: Routes, table: NewTable, level: BotLevel, earlier: TableSummary[]) {
  return settingUp(routes, table.game, earlier, async (noteId) => {
    const { id, seats } = await routes.createTable({ ...table, is_private: true })
    noteId(id)
    await Promise.all(
      seats.map(
        ({ user }, seat_index) => user ?? routes.command(id, 'add-bot', { seat_index, level }),
      ),
    )
    await routes.command(id, 'start')
    return id
  })
}

export const useQuickPlay = defineStore('quickPlay', () => {
  const router = useRouter()
  const session = useSession()
  const level = persisted('level', 'normal', BOT_LEVELS)
  const pace = persisted('pace', 'natural', PACES)
  const length = persisted('length', '4', LENGTHS)

  /** The unfinished game that the player is being asked about. */
  const question = shallowRef<{ offer: Offer; answer(choice?: Choice): void } | null>(null)

  async function askAbout(offer: Offer) {
    question.value?.answer()
    const choice = await new Promise<Choice | undefined>((answer) => {
      question.value = { offer, answer }
    })
    if (question.value?.offer === offer) question.value = null
    return choice
  }

  /**
   * Goes to a new game, or to the last unfinished one if the player prefers that. Resolves with
   * false if they chose neither.
   */
  async function play(token: string, table: NewTable, botLevel: BotLevel = 'normal') {
    const routes = routesFor(token)
    const { all, games, spent } = await ownTables(routes, table.game)
    const quickGames = games.filter(isQuickGame)
    const last = quickGames.find(({ id }) => id === session.lastTableId) ?? quickGames[0]
    const choice = last ? await askAbout(offerOfTable(last)) : 'keep'
    if (!choice) return false

    let id = last?.id
    if (choice !== 'resume') {
      const done = [...spent.filter(isQuickGame), ...(last && choice === 'end' ? [last] : [])]
      // One that has just ended by itself is no reason not to play.
      await Promise.allSettled(done.map((each) => routes.command(each.id, 'end')))
      id = await deal(routes, table, botLevel, all)
    }
    await router.push(`/t/${id}`)
    return true
  }

  /** With the level, pace and length that were last chosen. */
  async function start(chosen: NewTable, username: string) {
    const table = { ...chosen, pace: pace.value, rounds: roundsOf(length.value) }
    return play(await session.signInAs(username), table, level.value)
  }

  return { level, pace, length, question, askAbout, play, start }
})
