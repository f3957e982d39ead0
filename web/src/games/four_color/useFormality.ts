import { watch } from 'vue'
import type { Snapshot } from '@/api/types'
import { loneMoveDelay } from '@/components/table/lone-move'
import { useTable } from '@/stores/table'
import { formality } from './turn'
import type { View } from './types'

/** Answers for the player, after a moment, when there is nothing to decide. */
export function useFormality(snapshot: () => Snapshot, view: () => View): void {
  const table = useTable()
  watch(
    () => !!formality(view()) && snapshot().step,
    (_, __, onCleanup) => {
      const action = formality(view())
      if (!action) return
      const timer = setTimeout(() => table.actUnasked(action), loneMoveDelay(snapshot()))
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
}
