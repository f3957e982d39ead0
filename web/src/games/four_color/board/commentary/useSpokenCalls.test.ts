// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { createApp, nextTick, shallowRef } from 'vue'
import { i18n, loadLanguage } from '@/shared/i18n'
import { useSettings } from '@/shared/settings'
import type { View } from '../../types'
import { useSpokenCalls } from './useSpokenCalls'

const queue = vi.hoisted((): string[] => [])
vi.mock('@/shared/platform/audio/speech', () => ({
  voiceFor: () => ({ lang: 'en-GB' }),
  hush: () => queue.splice(0),
  speak: (text: string) => queue.splice(0, Infinity, text),
  speakNext: (text: string) => queue.push(text),
}))

const after = (action_type: string, card: string, ...answers: string[]) =>
  ({
    house_rules: { name: 'standard' },
    last_move: { seat: 1, action_type, cards: [card] },
    legal_actions: answers.map((answer) => ({ action_type: answer })),
  }) as View

it('never has more to say than the latest move and whose turn it is', async () => {
  await loadLanguage('en')
  const view = shallowRef(after('draw', 'WP'))
  const app = createApp({
    setup() {
      useSettings().spokenCalls = true
      useSpokenCalls(() => view.value)
      return () => null
    },
  })
  app.use(createPinia()).use(i18n).mount(document.body)

  for (const [next, unsaid] of [
    [after('play', 'RR'), ['red chariot']],
    [after('play', 'RR', 'peng'), ['red chariot', 'Your turn']],
    [after('play', 'RR'), ['red chariot', 'Your turn']],
    [after('play', 'RR', 'draw'), ['Your turn']],
    [after('peng', 'RR'), ['Peng']],
  ] as const) {
    view.value = next
    await nextTick()
    expect(queue).toEqual(unsaid)
  }
  app.unmount()
  expect(queue).toEqual([])
})
