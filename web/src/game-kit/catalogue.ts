import { shallowRef, triggerRef } from 'vue'
import { request } from '@/shared/api/http'
import type { Wire } from '@/shared/api/types'

type InstalledGame = Wire['GameSummary']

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

/** The server's games, or null until they come. Reading it asks for them. */
export function installedGames(): InstalledGame[] | null {
  load()
  return games.value
}

export const installedGame = (name: string) => installedGames()?.find((game) => game.name === name)
