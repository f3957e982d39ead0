// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { createApp, h, nextTick, shallowReactive } from 'vue'
import { provideTableSession, type TableSession } from '@/game-kit/table/session'
import { useBoardHost } from '@/game-kit/table/useBoardHost'
import type { Action, Snapshot } from '@/shared/api/types'
import { i18n, loadLanguage } from '@/shared/i18n'
import type { View } from '../types'
import GenericBoard from './GenericBoard.vue'

vi.mock('@/game-kit/catalogue', () => ({ wordsOf: () => [] }))
vi.mock('@/game-kit/registry', () => ({ gameTitle: (game: string) => game }))

const holding = (hand: number[]): View => ({
  hand,
  result: null,
  legal_actions: [
    ...hand.map((card) => ({ action_type: 'play', action_data: { card } })),
    { action_type: 'swap', action_data: { place: 0 } },
  ],
})

it('keeps quick taps on cards in order, until the table goes another way', async () => {
  await loadLanguage('en')
  const sent: unknown[] = []
  let settle: (mayGoOn: boolean) => void
  const seats = [{ user: null, score: 0 }]
  const snapshot = { step: 0, seat: 0, seats, status: 'playing', clock: null } as Snapshot
  const shown = shallowReactive({ view: holding([1, 2, 3, 4]) })
  const act = ({ action_data }: Action) => {
    sent.push(action_data)
    return new Promise<boolean>((resolve) => (settle = resolve))
  }
  const Host = {
    setup() {
      useBoardHost()
      return () => h(GenericBoard, { snapshot, view: shown.view })
    },
  }
  const root = document.createElement('div')
  createApp({
    setup() {
      provideTableSession({ snapshot, act, interruption: null } as unknown as TableSession)
      return () => h(Host)
    },
  })
    .use(createPinia())
    .use(i18n)
    .mount(root)

  const buttons = (within: string) => [...root.querySelectorAll<HTMLElement>(`${within} button`)]
  const marked = () => [...root.querySelectorAll('.marked')].map((card) => card.textContent?.trim())
  async function answer(hand: number[], mayGoOn: boolean) {
    shown.view = holding(hand)
    await nextTick()
    settle(mayGoOn)
    await new Promise((resolve) => setTimeout(resolve))
  }

  const [cards, [swap]] = [buttons('.hand'), buttons('.options')]
  for (const button of [cards[0], cards[0], swap, cards[2], cards[3]]) button?.click()
  await nextTick()
  expect([swap?.textContent, marked()]).toEqual([expect.stringContaining('Swap'), ['1', '3', '4']])
  await answer([2, 3, 4], true)
  await answer([2, 4], false)
  expect([sent, marked()]).toEqual([[{ card: 1 }, { card: 3 }], []])
})
