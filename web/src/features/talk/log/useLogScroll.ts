import { useEventListener } from '@vueuse/core'
import { nextTick, ref, type Ref } from 'vue'
import { onResized } from '@/shared/platform/resize'

const NEAR_END_PX = 24

/** Keeps a log at its end while it grows or shrinks, unless the reader has scrolled back. */
export function useLogScroll(
  frame: Readonly<Ref<HTMLElement | null>>,
  content: Readonly<Ref<HTMLElement | null>>,
) {
  const isAtEnd = ref(true)
  let lastTop = 0

  function scrollTo(top: number) {
    if (!frame.value) return
    frame.value.scrollTop = top
    notePosition()
  }

  const toEnd = () => scrollTo(frame.value?.scrollHeight ?? 0)

  function notePosition() {
    if (!frame.value) return
    const { scrollHeight, scrollTop, clientHeight } = frame.value
    // A scroll event can come late, when the log has grown again. Only going back leaves the end.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) isAtEnd.value = true
    else if (scrollTop < lastTop) isAtEnd.value = false
    lastTop = scrollTop
  }

  function startAt(element?: HTMLElement | null) {
    toEnd()
    if (element) scrollTo(element.offsetTop)
  }

  /** Call it just before something is added at the top. */
  async function holdStill() {
    const fromEnd = frame.value ? frame.value.scrollHeight - frame.value.scrollTop : 0
    await nextTick()
    if (frame.value) scrollTo(frame.value.scrollHeight - fromEnd)
  }

  useEventListener(frame, 'scroll', notePosition, { passive: true })
  onResized([frame, content], () => isAtEnd.value && toEnd())

  return { isAtEnd, toEnd, startAt, holdStill }
}
