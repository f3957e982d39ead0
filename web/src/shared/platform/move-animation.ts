import type { Directive } from 'vue'
import { prefersReducedMotion } from './preferences'

export const TIMING = { duration: 360, easing: 'cubic-bezier(0.2, 0.8, 0.25, 1)' }

const departures = new Map<string, () => DOMRect>()

/** Has the next arrival from `place` start at this element, which will be gone by then. */
export function departFrom(place: string, element: Element): void {
  const box = element.getBoundingClientRect()
  departures.set(place, () => box)
}

/**
 * `v-arrive="'deck'"` flies a new element in from the one marked `data-place="deck"`.
 * Elements that come with the page itself have travelled from nowhere, and stay still.
 */
export const vArrive: Directive<HTMLElement, string> = {
  beforeMount(_, { value: place }) {
    const origin = document.querySelector(`[data-place="${place}"]`)
    // Measured later, since to do so in mid-update would lay the page out twice.
    if (origin && !departures.has(place))
      departures.set(place, () => origin.getBoundingClientRect())
  },
  mounted(element, { value: place }) {
    const departure = departures.get(place)
    // Several elements may arrive from one place in the same update.
    void Promise.resolve().then(() => departures.delete(place))
    if (!departure || prefersReducedMotion.value) return
    const [from, to] = [departure(), element.getBoundingClientRect()]
    const x = (from.left + from.right - to.left - to.right) / 2
    const y = (from.top + from.bottom - to.top - to.bottom) / 2
    const scale = Math.max(0.4, Math.min(from.height / to.height, 2))
    element.animate(
      [
        { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: 0.6 },
        { transform: 'none', opacity: 1 },
      ],
      TIMING,
    )
  },
}
