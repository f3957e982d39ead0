import { computed, shallowRef } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useTableSession } from '@/game-kit/table/session'
import type { Advice, View } from '../types'

/** A hint, which is on show only while the decision that it was asked for is open. */
export function useHint(snapshot: () => Snapshot, view: () => View) {
  const table = useTableSession()
  const answer = shallowRef<{ step: number; advice?: Advice }>()

  const mayAsk = computed(() => snapshot().hints && view().legal_actions.length > 0)
  const advice = computed(() =>
    mayAsk.value && answer.value?.step === snapshot().step ? answer.value.advice : undefined,
  )

  async function ask() {
    const { step } = snapshot()
    answer.value = { step, advice: (await table.advice()) as Advice | undefined }
    return advice.value
  }

  return { advice, mayAsk, ask, dismiss: () => (answer.value = undefined) }
}
