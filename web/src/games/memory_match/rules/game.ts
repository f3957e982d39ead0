/** Memory for one player: a copy of `games/memory_match/`, which `game.test.ts` holds to it. */
import { at } from '@/game-kit/engine/collections'
import { IllegalAction, InvalidConfig } from '@/game-kit/engine/errors'
import { hasFields } from '@/game-kit/engine/referee'
import { Rng } from '@/game-kit/engine/rng'
import type { SoloRules, Timer } from '@/game-kit/solo/rules'
import { GAME, type View } from '../types'
import { completed, readConfig } from './config'
import { nextCard } from './hint'
import type { Card, State } from './state'
import { flipBack, flipCard, isMismatch, isOver, isWon, mayFlip } from './steps'
import { variantOf } from './variant'
import { flip, resultOf, viewOf } from './view'

const [FLIP_BACK, TIME_LIMIT] = ['flip_back', 'time_limit']

const timer = (name: string, kind: Timer['kind'], seconds: number): Timer => ({
  name,
  kind,
  seconds,
  multiplayer_seconds: null,
  shows_position: kind === 'pause',
})

function cardsOf({ faces, layout, pictures, languages }: ReturnType<typeof completed>): Card[] {
  const labels = new Map(Object.entries(pictures ?? {}))
  return layout.map((face, id) => {
    const pair_id = faces.findIndex((group) => group.includes(face))
    const card: Card = { id, pair_id, face, state: 'face_down' }
    const label = labels.get(face)
    if (label !== undefined) return { ...card, picture: { label } }
    const language = languages?.[at(faces, pair_id).indexOf(face)]
    return language ? { ...card, language } : card
  })
}

export const rules: SoloRules<State, View> = {
  name: GAME,

  prepare: (config, seed) => completed(readConfig(config), new Rng(seed)),

  init(given) {
    if (!given.layout) throw new InvalidConfig('The config has no layout.')
    // It may come from the browser's storage, so it is checked again. Its layout leaves no chance.
    const config = completed(readConfig(given), new Rng(0))
    return {
      board: config,
      cards: cardsOf(config),
      attempt: [],
      seen: [],
      matched_pairs: 0,
      moves_count: 0,
      timed_out: false,
    }
  },

  dispatch(state, event) {
    if (event.seat === null) {
      return event.action_data.name === TIME_LIMIT ? { ...state, timed_out: true } : flipBack(state)
    }
    if (event.action_type !== 'flip' || !hasFields(event, 'card_id')) {
      throw new IllegalAction(`The only action is flip {card_id}, not '${event.action_type}'.`)
    }
    return flipCard(state, event.action_data.card_id)
  },

  view: viewOf,
  mayAct: mayFlip,

  timers(state) {
    if (isOver(state)) return []
    const { flip_back_delay_ms, time_limit_seconds } = state.board
    const running = isMismatch(state) ? [timer(FLIP_BACK, 'pause', flip_back_delay_ms / 1000)] : []
    if (time_limit_seconds && state.seen.length) {
      running.push(timer(TIME_LIMIT, 'limit', time_limit_seconds))
    }
    return running
  },

  result: resultOf,
  scoreChange: (state) => state.matched_pairs,
  variant: (state, skipsPauses) =>
    variantOf(state, skipsPauses ? 0 : state.board.flip_back_delay_ms),
  cost: (state) => (isWon(state) ? state.moves_count : null),
  advice: (state) => ({ action: flip(nextCard(state)), reason: 'unexplained', details: {} }),
}
