import { createRouter, type RouteRecordRaw } from 'vue-router'
import { builtInGames, plugInSupport } from '@/game-kit/registry'
import { historyWithSheets } from '@/shared/platform/sheet-history'
import './games'

const games = builtInGames()

const calculatorPage = ({ name, calculator }: (typeof games)[number]): RouteRecordRaw | [] =>
  calculator
    ? {
        path: calculator.path,
        component: () => import('@/features/ledger/calculator/CalculatorPage.vue'),
        props: { game: name },
      }
    : []

export const router = createRouter({
  history: historyWithSheets,
  scrollBehavior: () => ({ top: 0 }),
  routes: [
    { path: '/', component: () => import('@/features/home/HomePage.vue') },
    {
      path: '/t/:id',
      component: () => import('@/features/table/TablePage.vue'),
      props: true,
      beforeEnter: ({ params }) =>
        games.map((game) => game.pathOfTable?.(String(params.id))).find(Boolean),
    },
    {
      path: '/t/:id/rounds',
      component: () => import('@/features/records/RoundsPage.vue'),
      props: true,
    },
    {
      path: '/t/:id/rounds/:round',
      component: () => import('@/features/records/replay/ReplayPage.vue'),
      props: true,
    },
    {
      path: '/c/:id',
      component: () => import('@/features/circles/CircleFrame.vue'),
      props: true,
      children: [
        { path: '', component: () => import('@/features/circles/page/CirclePage.vue') },
        { path: 'talk', component: () => import('@/features/talk/TalkPage.vue') },
        { path: 'members', component: () => import('@/features/circles/manage/ManagePage.vue') },
        { path: 'ledger', component: () => import('@/features/ledger/LedgerPage.vue') },
        {
          path: 'ledger/calculator',
          component: () => import('@/features/ledger/calculator/CircleCalculatorPage.vue'),
        },
      ],
    },
    { path: '/solo/:id', component: () => import('@/features/solo/SoloPage.vue'), props: true },
    { path: '/circles', component: () => import('@/features/circles/own/CirclesPage.vue') },
    { path: '/join', component: () => import('@/features/circles/join/JoinPage.vue') },
    { path: '/lobby', component: () => import('@/features/lobby/LobbyPage.vue') },
    { path: '/history', component: () => import('@/features/records/HistoryPage.vue') },
    { path: '/account', component: () => import('@/features/account/AccountPage.vue') },
    { path: '/admin', component: () => import('@/features/admin/AdminPage.vue') },
    { path: '/move', component: () => import('@/features/account/move/MovePage.vue') },
    {
      path: '/rules/:game?',
      component: () => import('@/features/home/RulesPage.vue'),
      props: true,
    },
    ...games.flatMap(calculatorPage),
    ...games.flatMap((game) => game.pages ?? []),
    ...plugInSupport().pages,
    { path: '/:unknown(.*)*', component: () => import('./NotFoundPage.vue') },
  ],
})
