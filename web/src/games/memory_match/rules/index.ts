import { sharedWorker } from '@/game-kit/engine/worker-client'
import type { SoloGame } from '@/game-kit/solo/rules'
import type { View } from '../types'
import { rules } from './game'
import type { State } from './state'
import Script from './memory-rules.worker?worker'

const game: SoloGame<State, View> = { rules, worker: sharedWorker(Script) }
export default game
