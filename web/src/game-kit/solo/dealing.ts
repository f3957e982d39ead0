import { ApiError } from '@/shared/api/http'
import { InvalidConfig } from '../engine/errors'
import { newSeed, splitSeed } from '../engine/seeds'
import { WorkerFailed } from '../engine/worker-client'
import { clientOf } from '../registry'
import type { Json } from './rules'
import type { Round } from './saved-tables'

/** Fetches all that a game needs to be played here, and starts its worker. */
export async function loadSolo(game: string) {
  const load = clientOf(game).solo
  if (!load) throw new ApiError(404, 'game_unavailable')
  const { default: client } = await load().catch(() => Promise.reject(new ApiError(0, 'network')))
  client.worker()
  return client
}

export async function dealRound(game: string, given: object): Promise<Round> {
  // As it will be stored and sent.
  const asked: Json = JSON.parse(JSON.stringify(given))
  const { config: unseeded, seed } = splitSeed(asked)
  const { worker } = await loadSolo(game)
  const config = await worker()
    .prepare(unseeded, seed)
    .catch((error: unknown) => {
      if (error instanceof InvalidConfig) throw new ApiError(400, 'invalid_config')
      throw error instanceof WorkerFailed ? new ApiError(0, 'network') : error
    })
  const id = newSeed()
  return { id, asked, seed, config, events: [], seconds: 0, isHinted: false, isOver: false }
}

/** What a round is ranked under. Null if whoever chose its config could know the deal. */
export function variantOf(
  { rules, dealKey }: Awaited<ReturnType<typeof loadSolo>>,
  asked: Json,
  state: unknown,
) {
  return 'seed' in asked || dealKey in asked ? null : rules.variant(state)
}
