// @vitest-environment happy-dom
import { expect, it, vi } from 'vitest'
import { createApp, h } from 'vue'
import { useShortcuts } from './useShortcuts'

const press = (target: Element | null, init: KeyboardEventInit = {}) =>
  target?.dispatchEvent(new KeyboardEvent('keydown', { key: 'U', bubbles: true, ...init }))

it('hears a key anywhere but in a field or a sheet, for as long as the board is shown', () => {
  const undo = vi.fn()
  const app = createApp({
    setup() {
      useShortcuts({ u: undo }, () => true)
      return () => [h('input'), h('div', { role: 'dialog' }, h('button'))]
    },
  })
  app.mount(document.body)
  press(document.body)
  press(document.body, { ctrlKey: true })
  press(document.querySelector('input'))
  press(document.querySelector('button'))
  app.unmount()
  press(document.body)
  expect(undo).toHaveBeenCalledOnce()
})
