import { defineAsyncComponent, ref, watch } from 'vue'
import { prefersReducedMotion } from '@/shared/platform/preferences'

export const loadConfetti = () => import('./FallingConfetti.vue')
export const FallingConfetti = defineAsyncComponent(loadConfetti)

const CELEBRATION_MS = 1600
const GLANCE_MS = 500

/** Leaves a finished board alone for a moment before its result comes, and celebrates a win. */
export function useResultReveal(
  result: () => { won: boolean } | null,
  isViewersWin: () => boolean,
  celebrationMs = CELEBRATION_MS,
) {
  const showsResult = ref(!!result())
  const hasConfetti = ref(false)

  watch(
    () => !!result(),
    (isOver, _, onCleanup) => {
      const celebrates = !!result()?.won && !prefersReducedMotion.value
      hasConfetti.value = celebrates && isViewersWin()
      const linger = celebrates ? celebrationMs : GLANCE_MS
      const timer = setTimeout(() => (showsResult.value = isOver), linger)
      onCleanup(() => clearTimeout(timer))
    },
  )

  return { showsResult, hasConfetti }
}
