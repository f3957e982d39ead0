import { createRouter, createWebHistory } from 'vue-router'
import { GAMES } from './games'
import { lessonTableId } from './games/four_color/learning/tutorial/progress'
import { genericPages } from './games/generic'

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: () => ({ top: 0 }),
  routes: [
    { path: '/', component: () => import('./views/HomeView.vue') },
    {
      path: '/t/:id',
      component: () => import('./views/TableView.vue'),
      props: true,
      // The lobby and the front page link to a lesson's table as to any other.
      beforeEnter: ({ params }) => params.id !== lessonTableId.value || '/learn',
    },
    { path: '/t/:id/rounds', component: () => import('./views/RoundsView.vue'), props: true },
    {
      path: '/t/:id/rounds/:round',
      component: () => import('./views/ReplayView.vue'),
      props: true,
    },
    { path: '/lobby', component: () => import('./views/LobbyView.vue') },
    { path: '/history', component: () => import('./views/HistoryView.vue') },
    { path: '/account', component: () => import('./views/AccountView.vue') },
    { path: '/admin', component: () => import('./views/AdminView.vue') },
    { path: '/move', component: () => import('./views/MoveView.vue') },
    { path: '/rules/:game?', component: () => import('./views/RulesView.vue'), props: true },
    ...Object.values(GAMES).flatMap((game) => game?.pages ?? []),
    ...genericPages,
    { path: '/:unknown(.*)*', component: () => import('./views/NotFoundView.vue') },
  ],
})
