import { useResizeObserver } from '@vueuse/core'

/**
 * Calls `measure` when an element gets its size, and when that changes. While a stylesheet loads,
 * WebKit gives a new element no size yet, and reports an error if it is measured then.
 */
export function onResized(target: Parameters<typeof useResizeObserver>[0], measure: () => void) {
  useResizeObserver(target, (entries) => {
    if (entries.some(({ contentRect }) => contentRect.width > 0)) measure()
  })
}
