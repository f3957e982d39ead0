let usesKeyboard = false

function setUsesKeyboard(value: boolean) {
  usesKeyboard = value
  document.documentElement.classList.toggle('by-keyboard', value)
}

addEventListener(
  'keydown',
  ({ key, target }) => {
    // A phone's own keyboard sends keys too, but only to a field, and never Tab.
    const isTyping = target instanceof Element && target.matches('.text-input')
    if (key === 'Tab' || !isTyping) setUsesKeyboard(true)
  },
  true,
)
addEventListener('pointerdown', () => setUsesKeyboard(false), true)

/** Takes a keyboard player to what they must do next, unless they are busy in a dialog. */
export function guideFocus(target: HTMLElement | null | undefined): void {
  if (usesKeyboard && !document.activeElement?.closest('[role=dialog]')) {
    target?.focus({ preventScroll: true })
  }
}

/** Whether what a keyboard player had in focus has been removed, hidden or disabled. */
export function isFocusLost(): boolean {
  const focused = document.activeElement
  if (!usesKeyboard) return false
  return !focused || focused.matches('body, :disabled') || focused.getClientRects().length === 0
}

/**
 * Catches a lost focus on whatever held the control, or on a new page's heading. Neither does
 * anything on a stray Enter, and Tab goes on from there.
 */
export function catchLostFocus(): void {
  let holders: HTMLElement[] = []
  addEventListener('focusin', (event) => {
    const path = event.composedPath().slice(1)
    holders = path.filter((node): node is HTMLElement => node instanceof HTMLElement)
  })

  function rescue() {
    if (!isFocusLost()) return
    const page = document.querySelectorAll<HTMLElement>('main, main h1')
    const places = [
      ...holders.filter((each) => each.closest('main, [role=dialog]')),
      ...[...page].reverse(),
    ]
    const place = places.find((each) => each.offsetHeight > 1)
    if (!place) return
    if (!place.hasAttribute('tabindex')) {
      place.tabIndex = -1
      place.addEventListener('blur', () => place.removeAttribute('tabindex'), { once: true })
    }
    place.focus({ preventScroll: true })
  }

  // A frame later, since a component that knows better moves the focus at once.
  new MutationObserver(() => usesKeyboard && requestAnimationFrame(rescue)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'style'],
  })
}
