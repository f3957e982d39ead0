import { defineAsyncComponent } from 'vue'
import type { GameClient } from '..'

export const trayMatch: GameClient = {
  board: defineAsyncComponent(() => import('./board/TrayBoard.vue')),
  rules: defineAsyncComponent(() => import('./TrayRules.vue')),
  replay: defineAsyncComponent(() => import('./TrayReplay.vue')),
  outcome: defineAsyncComponent(() => import('./TrayOutcome.vue')),
  hasHints: true,
  isSolitaire: true,
  attraction: defineAsyncComponent(() => import('./setup/DailyLevel.vue')),
  entrance: { path: '/tray', emblem: defineAsyncComponent(() => import('./TrayEmblem.vue')) },
  pages: [
    { path: '/tray', component: () => import('./setup/LevelsPage.vue') },
    { path: '/l/:id', component: () => import('./setup/SharedLevelPage.vue'), props: true },
  ],
}
