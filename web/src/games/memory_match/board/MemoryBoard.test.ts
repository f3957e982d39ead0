// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { createApp, h, shallowReactive } from 'vue'
import { provideTableSession, type TableSession } from '@/game-kit/table/session'
import { useBoardHost } from '@/game-kit/table/useBoardHost'
import type { Action, Snapshot } from '@/shared/api/types'
import { i18n, loadLanguage } from '@/shared/i18n'
import MemoryBoard from './MemoryBoard.vue'
import { viewOf } from './sample-view'

const tableShowing = (row: string, step: number) =>
  ({ step, seat: 0, seats: [{}], status: 'playing', view: viewOf(row) }) as Snapshot

it('plays on a session that has no server behind it', async () => {
  await loadLanguage('en')
  const fetch = vi.spyOn(globalThis, 'fetch')
  const actions: Action[] = []
  const session = shallowReactive({
    snapshot: tableShowing('....', 0),
    interruption: null,
    async actQuietly(action: Action) {
      actions.push(action)
      session.snapshot = tableShowing('.A..', 1)
      return true
    },
  })
  const Host = {
    setup() {
      useBoardHost()
      return () => h(MemoryBoard, { snapshot: session.snapshot, view: session.snapshot.view })
    },
  }
  const root = document.createElement('div')
  createApp({
    setup() {
      provideTableSession(session as TableSession)
      return () => h(Host)
    },
  })
    .use(createPinia())
    .use(i18n)
    .mount(root)

  const card = () => root.querySelector<HTMLElement>('[data-id="1"]')
  expect(card()?.textContent).not.toContain('A')
  card()?.click()
  await vi.waitFor(() => expect(card()?.textContent).toContain('A'))
  expect(actions).toEqual([{ action_type: 'flip', action_data: { card_id: 1 } }])
  expect(fetch).not.toHaveBeenCalled()
})
