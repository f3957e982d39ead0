import { defineAsyncComponent } from 'vue'
import type { GameClient } from '@/game-kit/contract'

export const trayMatch: GameClient = {
  board: defineAsyncComponent(() => import('./board/TrayBoard.vue')),
  rules: defineAsyncComponent(() => import('./TrayRules.vue')),
  replay: defineAsyncComponent(() => import('./TrayReplay.vue')),
  outcome: defineAsyncComponent(() => import('./TrayOutcome.vue')),
  hasHints: true,
  isSolo: true,
  lobbyCard: defineAsyncComponent(() => import('./setup/DailyLevel.vue')),
  solo: () => import('./solo'),
  startPage: { path: '/tray', emblem: defineAsyncComponent(() => import('./TrayEmblem.vue')) },
  pages: [
    { path: '/tray', component: () => import('./setup/LevelsPage.vue') },
    { path: '/l/:id', component: () => import('./setup/SharedLevelPage.vue'), props: true },
  ],
}
