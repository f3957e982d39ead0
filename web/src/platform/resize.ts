import { onBeforeUnmount, onMounted, type ShallowRef } from 'vue'

/** Calls `measure` before the elements are first painted, and whenever one changes its size. */
export function onResize(elements: Readonly<ShallowRef<Element | null>>[], measure: () => void) {
  const observer = new ResizeObserver(measure)
  onMounted(() => elements.forEach(({ value }) => value && observer.observe(value)))
  onBeforeUnmount(() => observer.disconnect())
}
