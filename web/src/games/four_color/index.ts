import { defineAsyncComponent } from 'vue'
import type { GameClient } from '..'
import { useHouseRules } from './house_rules/shelf'
import { learning } from './learning'

export const fourColor: GameClient = {
  board: defineAsyncComponent(() => import('./FourColorBoard.vue')),
  rules: defineAsyncComponent(() => import('./RulesGuide.vue')),
  replay: defineAsyncComponent(() => import('./FourColorReplay.vue')),
  outcome: defineAsyncComponent(() => import('./RoundOutcome.vue')),
  lesson: defineAsyncComponent(() => import('./coach/LessonNote.vue')),
  options: defineAsyncComponent(() => import('./house_rules/RulesOptions.vue')),
  chosenOptions: () => useHouseRules().options,
  hasHints: true,
  ...learning,
}
