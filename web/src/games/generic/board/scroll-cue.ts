import type { Directive } from 'vue'
import './scroll-cue.css'

const observers = new WeakMap<Element, ResizeObserver>()

function measure(box: HTMLElement) {
  const { scrollHeight, scrollTop, clientHeight, offsetHeight } = box
  // The cue has a border to itself, which must not be what makes the content too tall.
  if (scrollHeight <= offsetHeight + 1) delete box.dataset.more
  else box.dataset.more = scrollTop + clientHeight < scrollHeight - 2 ? 'below' : 'above'
}

/** Puts an arrow under a box that holds more than it shows, since a phone has no scroll bars. */
export const vScrollCue: Directive<HTMLElement> = {
  mounted(box) {
    const observer = new ResizeObserver(() => requestAnimationFrame(() => measure(box)))
    observer.observe(box)
    observers.set(box, observer)
    box.addEventListener('scroll', () => measure(box), { passive: true })
  },
  updated: measure,
  unmounted: (box) => observers.get(box)?.disconnect(),
}
