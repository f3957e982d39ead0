import { useEventListener } from '@vueuse/core'
import { shallowRef } from 'vue'

function measure() {
  const { clientWidth: width, clientHeight: height } = document.documentElement
  const seen = window.visualViewport
  // Someone who has zoomed in wants to pan over the page as it is.
  if (!seen || seen.scale > 1.01) return { top: 0, width, height }
  return { top: seen.offsetTop, width, height: Math.min(seen.height, height) }
}

/** The part of the screen that a phone's keyboard leaves, whether or not it resizes the page. */
export function useVisibleArea() {
  const area = shallowRef(measure())
  const update = () => (area.value = measure())
  useEventListener('resize', update)
  useEventListener(window.visualViewport, ['resize', 'scroll'], update)
  return area
}
