import { defineAsyncComponent } from 'vue'
import type { FrontPage, GameClient } from '@/game-kit/contract'
import { choiceOf, describeChoice } from './house_rules/choice'
import { describeRules } from './house_rules/names'
import { useHouseRules } from './house_rules/saved/store'
import { describeChanges } from './house_rules/switches'
import { FIRST_LESSON, lessonTableId } from './tutorial/progress'

export const fourColor: GameClient = {
  board: defineAsyncComponent(() => import('./board/FourColorBoard.vue')),
  rules: defineAsyncComponent(() => import('./RulesGuide.vue')),
  replay: defineAsyncComponent(() => import('./replay/FourColorReplay.vue')),
  outcome: defineAsyncComponent(() => import('./settlement/RoundOutcome.vue')),
  move: defineAsyncComponent(() => import('./MoveLine.vue')),
  reviewFinding: defineAsyncComponent(() => import('./coach/FindingNote.vue')),
  options: defineAsyncComponent(() => import('./house_rules/editor/RulesOptions.vue')),
  storedOptions: defineAsyncComponent(() => import('./house_rules/editor/StoredOptions.vue')),
  waitingOptions: defineAsyncComponent(() => import('./house_rules/editor/WaitingOptions.vue')),
  describeChanges,
  chosenOptions: () => useHouseRules().options,
  describeChosen: () => describeChoice(useHouseRules().chosen),
  describeOptions: (options) => describeChoice(choiceOf(options)),
  describeRules,
  hasHints: true,
  lobbyCard: defineAsyncComponent(() => import('./tutorial/TutorialInvitation.vue')),
  calculator: {
    path: '/score',
    component: defineAsyncComponent(() => import('./calculator/CalculatorPage.vue')),
  },
  pages: [
    {
      path: '/house-rules/:id',
      component: () => import('./house_rules/saved/SharedRulesPage.vue'),
      props: ({ params, query }) => ({ id: params.id, ownerId: query.owner?.toString() }),
    },
    { path: '/learn/:name?', component: () => import('./tutorial/TutorialPage.vue'), props: true },
  ],
  // The lobby and the front page link to a lesson's table as to any other.
  pathOfTable: (id) => (id === lessonTableId.value ? `/learn/${FIRST_LESSON}` : undefined),
}

export const fourColorFrontPage: FrontPage = {
  headings: [
    { text: '四色牌', lang: 'zh' },
    { text: 'Tứ Sắc', lang: 'vi' },
  ],
  tagline: 'four_color.tagline',
  mainLinks: [{ path: '/learn', icon: 'hint', label: 'tutorial.title' }],
  footerLinks: [{ path: '/score', icon: 'pencil', label: 'calculator.link' }],
}
