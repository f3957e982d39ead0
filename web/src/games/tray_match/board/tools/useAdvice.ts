import { computed, shallowRef } from 'vue'
import type { Wire } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useTableSession } from '@/game-kit/table/session'
import type { useMoves } from '../useMoves'

/** A hint, which is on show only at the position that it was asked for. */
export function useAdvice({ waiting, allSent }: ReturnType<typeof useMoves>) {
  const table = useTableSession()
  const answer = shallowRef<{ step?: number; advice?: Wire['Advice'] }>({})

  const { run: ask, isRunning: isAsking } = useTask(async () => {
    await allSent()
    const step = table.snapshot?.step
    answer.value = { step, advice: await table.advice() }
  })

  const advice = computed(() => {
    const isCurrent = answer.value.step === table.snapshot?.step && waiting.value.length === 0
    return isCurrent ? answer.value.advice : undefined
  })

  return { advice, isAsking, ask }
}
