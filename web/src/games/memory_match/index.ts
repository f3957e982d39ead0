import { defineAsyncComponent } from 'vue'
import type { GameClient } from '@/game-kit/contract'

export const memoryMatch: GameClient = {
  board: defineAsyncComponent(() => import('./board/MemoryBoard.vue')),
  rules: defineAsyncComponent(() => import('./MemoryRules.vue')),
  replay: defineAsyncComponent(() => import('./MemoryReplay.vue')),
  outcome: defineAsyncComponent(() => import('./MemoryOutcome.vue')),
  options: defineAsyncComponent(() => import('./setup/TableOptions.vue')),
  solo: () => import('./solo'),
  startPage: { path: '/memory', emblem: defineAsyncComponent(() => import('./MemoryEmblem.vue')) },
  pages: [
    { path: '/memory', component: () => import('./setup/SetupPage.vue') },
    { path: '/memory/decks/:id?', component: () => import('./decks/DeckPage.vue'), props: true },
    { path: '/d/:id', component: () => import('./decks/SharedDeckPage.vue'), props: true },
  ],
}
