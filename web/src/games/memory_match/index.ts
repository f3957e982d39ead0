import { defineAsyncComponent } from 'vue'
import type { GameClient } from '@/game-kit/contract'

export const memoryMatch: GameClient = {
  board: defineAsyncComponent(() => import('./board/MemoryBoard.vue')),
  rules: defineAsyncComponent(() => import('./MemoryRules.vue')),
  replay: defineAsyncComponent(() => import('./MemoryReplay.vue')),
  outcome: defineAsyncComponent(() => import('./MemoryOutcome.vue')),
  options: defineAsyncComponent(() => import('./setup/TableOptions.vue')),
  solo: () => import('./solo'),
  tableNotice: defineAsyncComponent(() => import('./decks/play/TableNotice.vue')),
  decks: () => import('./decks/play/dealer'),
  startPage: { path: '/memory', emblem: defineAsyncComponent(() => import('./MemoryEmblem.vue')) },
  pages: [
    { path: '/memory', component: () => import('./setup/SetupPage.vue') },
    { path: '/memory/my-decks', component: () => import('./decks/pages/DeckListPage.vue') },
    {
      path: '/memory/decks/:id?',
      component: () => import('./decks/editor/EditorPage.vue'),
      props: true,
    },
    {
      path: '/memory/decks/:id/results',
      component: () => import('./decks/pages/ResultsPage.vue'),
      props: true,
    },
    { path: '/d/:id', component: () => import('./decks/pages/DeckPage.vue'), props: true },
  ],
}
