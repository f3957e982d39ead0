import { computed, shallowRef, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { declineDelay, needsCover } from '@/game-kit/table/forced-move'
import type { TableSession } from '@/game-kit/table/session'
import { decliningAnswer, forcedPass } from './turn'
import type { Action, View } from '../types'

type Table = Pick<TableSession, 'act' | 'actAutomatically'>

/**
 * Declines for the player when there is nothing to decide. So that this shows nobody an empty
 * hand, a player who declines by choice is made to wait for the very same timer.
 */
export function useDeclining(table: Table, snapshot: () => Snapshot, view: () => View) {
  const held = shallowRef<Action>()
  let isCovered = false

  watch(
    () => !!decliningAnswer(view()) && snapshot().step,
    (step, _, onCleanup) => {
      held.value = undefined
      isCovered = step !== false && needsCover(snapshot())
      if (step === false) return
      const timer = setTimeout(sendWhatIsDue, declineDelay(snapshot()))
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

  async function sendWhatIsDue() {
    isCovered = false
    const forced = forcedPass(view())
    if (forced) return table.actAutomatically(forced)
    if (held.value) await table.act(held.value)
    held.value = undefined
  }

  function act(action: Action) {
    if (isCovered && action === decliningAnswer(view())) held.value = action
    else void table.act(action)
  }

  return { act, isHeld: computed(() => !!held.value) }
}
