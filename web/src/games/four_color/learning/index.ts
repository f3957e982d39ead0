import { defineAsyncComponent } from 'vue'
import type { GameClient } from '../..'

export const learning: Pick<GameClient, 'pages' | 'attraction'> = {
  attraction: defineAsyncComponent(() => import('./tutorial/TutorialInvitation.vue')),
  pages: [
    { path: '/learn', component: () => import('./tutorial/TutorialPage.vue') },
    { path: '/score', component: () => import('./calculator/CalculatorPage.vue') },
  ],
}
