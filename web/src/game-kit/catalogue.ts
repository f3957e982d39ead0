import { shallowRef, triggerRef } from 'vue'
import { request } from '@/shared/api/http'
import type { Wire } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'

type InstalledGame = Wire['GameSummary']
export type Words = Wire['Words']

const games = shallowRef<InstalledGame[] | null>(null)
/** Why there is no list, if the last request for it failed. */
export const catalogueError = shallowRef<unknown>(null)
let pending: Promise<void> | undefined

const RETRY_MS = 5000

function load() {
  pending ??= request<InstalledGame[]>('/games', {}).then(
    (reply) => {
      games.value = reply
      catalogueError.value = null
    },
    (error) => {
      catalogueError.value = error
      setTimeout(() => {
        pending = undefined
        // Whatever still shows the list reads it again, and so asks again.
        triggerRef(games)
      }, RETRY_MS)
    },
  )
}

/** A reader of either Chinese script makes more of the other than of English. */
function bestFirst({ words }: InstalledGame): Words[] {
  const language = i18n.global.locale.value
  const others = language.startsWith('zh') ? ['zh-Hans', 'zh-Hant', 'en'] : ['en']
  return [...new Set([language, ...others])].flatMap((each) => words[each] ?? [])
}

function translated(game: InstalledGame): InstalledGame {
  const { title, description, steps } = Object.assign({}, game, ...bestFirst(game).reverse())
  return { ...game, title, description, steps }
}

/** The server's games in the reader's language, or null until they come. Reading it asks for them. */
export function installedGames(): InstalledGame[] | null {
  load()
  return games.value?.map(translated) ?? null
}

export const installedGame = (name: string) => installedGames()?.find((game) => game.name === name)

/** A game's own words in each language that the reader may fall back on, with the best first. */
export function wordsOf(name: string): Words[] {
  const game = installedGame(name)
  return game ? bestFirst(game) : []
}
