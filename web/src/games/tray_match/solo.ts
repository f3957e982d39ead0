import type { SoloClient } from '@/game-kit/contract'
import board from './board/TrayBoard.vue'
import game from './rules'
import guide from './TrayRules.vue'

export default { ...game, board, guide, dealKey: 'deal' } satisfies SoloClient
