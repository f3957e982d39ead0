import type { DeckDealer } from '@/game-kit/contract'
import type { Config } from '../../setup/config'
import { gridOf } from '../deck'
import { useDecks } from '../library/store'
import { soloConfig } from './draw'
import type { Round } from './progress'

/** The round that is being counted, which the next draw waits for. */
let noting = Promise.resolve()

const dealer: DeckDealer = {
  async nextConfig(key, last) {
    await noting
    const { library } = useDecks()
    await library.read(key)
    const deck = library.find(key)
    if (!deck) return last
    const config = last as Config
    const { time_limit_seconds } = config
    return {
      ...soloConfig(deck, gridOf(config), library.progressOf(key)),
      ...(time_limit_seconds && { time_limit_seconds }),
    }
  },

  noteFinished(key, { config, events }) {
    const { faces, layout } = config as Pick<Round, 'faces' | 'layout'>
    const flips = events
      .filter(({ action_type }) => action_type === 'flip')
      .map(({ action_data }) => Number(action_data.card_id))
    return (noting = useDecks().library.noteRound(key, { faces, layout, flips }))
  },
}

export default dealer
