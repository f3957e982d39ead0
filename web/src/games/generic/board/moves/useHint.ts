import { computed, shallowRef } from 'vue'
import { useTableSession } from '@/game-kit/table/session'
import type { Move } from '../../types'

/** The reason that the server gives for a game that has none of its own. */
const NO_REASON = 'unexplained'

/** A hint, which is on show only while the decision that it was asked for is open. */
export function useHint(isOpen: () => boolean, decision: () => string) {
  const table = useTableSession()
  const answer = shallowRef<{ decision: string; move: Move; reason: string }>()

  async function ask() {
    const askedAt = decision()
    const advice = await table.advice()
    if (!advice) return
    const reason = advice.reason === NO_REASON ? '' : advice.reason
    answer.value = { decision: askedAt, move: advice.action as Move, reason }
  }

  const hint = computed(() =>
    isOpen() && answer.value?.decision === decision() ? answer.value : undefined,
  )
  return { hint, ask }
}
