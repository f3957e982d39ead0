import type { createFocusTrap } from 'focus-trap'
import { shallowRef, watchPostEffect } from 'vue'

const createTrap = shallowRef<typeof createFocusTrap>()
let loading: Promise<unknown> | undefined

/** The library is 10 kB, which a phone with no Tab key need not fetch. */
function load() {
  loading ??= import('focus-trap').then(
    (library) => (createTrap.value = library.createFocusTrap),
    // The app says that the network is down, and a sheet works without a trap.
    () => undefined,
  )
}

addEventListener('keydown', load, true)
addEventListener('pointerdown', ({ pointerType }) => pointerType === 'mouse' && load(), true)

/** Makes Tab go round inside an element, while there is one. It moves the focus at no other time. */
export function useFocusTrap(element: () => HTMLElement | null): void {
  watchPostEffect((onCleanup) => {
    const container = element()
    if (!container || !createTrap.value) return
    const trap = createTrap.value(container, {
      fallbackFocus: container,
      initialFocus: false,
      returnFocusOnDeactivate: false,
      escapeDeactivates: false,
      // The overlay closes a sheet, and a notice may offer to undo.
      allowOutsideClick: true,
    })
    trap.activate()
    onCleanup(() => trap.deactivate())
  })
}
