import { defineAsyncComponent } from 'vue'
import type { GameClient } from '..'
import { learning } from './learning'

export const fourColor: GameClient = {
  board: defineAsyncComponent(() => import('./FourColorBoard.vue')),
  rules: defineAsyncComponent(() => import('./RulesGuide.vue')),
  replay: defineAsyncComponent(() => import('./FourColorReplay.vue')),
  outcome: defineAsyncComponent(() => import('./RoundOutcome.vue')),
  ...learning,
}
