import type { SoloClient } from '@/game-kit/contract'
import board from './board/MemoryBoard.vue'
import game from './rules'
import guide from './MemoryRules.vue'

export default { ...game, board, guide, dealKey: 'layout' } satisfies SoloClient
