/** Tray match: a copy of `games/tray_match/`, which `game.test.ts` holds to it. */
import { InvalidConfig } from '@/game-kit/engine/errors'
import { hasFields } from '@/game-kit/engine/referee'
import { Rng } from '@/game-kit/engine/rng'
import type { SoloRules } from '@/game-kit/solo/rules'
import { GAME, POWER_UPS, type View } from '../types'
import { advise } from './advice'
import { completed, readConfig } from './config'
import { GRADES } from './grades'
import { dispatch, drawShuffle, isOver, start, usablePowerUps } from './reducer'
import type { State } from './state'
import { powerUpsUsed, resultOf, viewOf } from './view'

function variant({ level }: State): string {
  const usual = readConfig({ tile_count: GRADES[level.difficulty].tile_count })
  const numbers = { ...level, ...level.power_ups }
  const usualNumbers = { ...usual, ...usual.power_ups }
  const changed = (['tile_count', 'capacity', 'match_count', ...POWER_UPS] as const)
    .filter((name) => numbers[name] !== usualNumbers[name])
    .map((name) => `${name} ${numbers[name]}`)
  const mode = level.mode === usual.mode ? [] : [level.mode]
  return [level.difficulty, ...mode, ...changed].join(', ')
}

export const rules: SoloRules<State, View> = {
  name: GAME,

  prepare: (config, seed) => completed(readConfig(config), new Rng(seed)),

  init(given) {
    const { deal, ...config } = readConfig(given)
    if (!deal) throw new InvalidConfig('The config has no deal.')
    return start(config, deal)
  },

  drawOutcome(state, action) {
    const isShuffle = action.action_type === 'shuffle' && hasFields(action)
    return isShuffle && usablePowerUps(state).includes('shuffle') ? drawShuffle(state) : undefined
  },

  dispatch,
  view: viewOf,
  mayAct: (state) => !isOver(state),
  timers: () => [],
  result: resultOf,
  scoreChange: (state) => Number(!state.tiles.length),
  variant,
  cost: (state) => (state.tiles.length ? null : powerUpsUsed(state)),
  advice: (state) => advise(state),
}
