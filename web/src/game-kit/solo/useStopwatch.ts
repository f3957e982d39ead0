import { ref, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'

const TICK_MS = 200

/** The round's time in whole seconds: the table's reading, run on from one snapshot to the next. */
export function useStopwatch(snapshot: () => Snapshot, isUnderWay: () => boolean) {
  const elapsed = ref(0)
  watch(
    snapshot,
    ({ elapsed_seconds, status, paused }, _, onCleanup) => {
      const told = elapsed_seconds ?? 0
      elapsed.value = Math.floor(told)
      if (!isUnderWay() || paused || status !== 'playing') return
      const since = performance.now()
      const tick = () => (elapsed.value = Math.floor(told + (performance.now() - since) / 1000))
      const timer = setInterval(tick, TICK_MS)
      onCleanup(() => clearInterval(timer))
    },
    { immediate: true },
  )
  return elapsed
}
