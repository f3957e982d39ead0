import { onScopeDispose, shallowRef } from 'vue'
import type { Action } from '@/shared/api/types'
import type { View } from '../types'

const mayFlip = (view: View, id: number) =>
  view.legal_actions.some(({ action_data }) => action_data?.card_id === id)

/**
 * An action answers one step, so a tap that comes before the last is answered must wait its turn.
 * No more wait than the move has room for. `send` resolves with whether the action was taken.
 */
export function useFlips(view: () => View, send: (action: Action) => Promise<boolean>) {
  const waiting = shallowRef<number[]>([])

  function tap(id: number) {
    const { cards, max_face_up_count } = view()
    const taken = cards.filter(
      ({ id, state }) =>
        state === 'face_up' || (state === 'face_down' && waiting.value.includes(id)),
    )
    if (!mayFlip(view(), id) || waiting.value.includes(id)) return
    if (taken.length >= max_face_up_count) return
    waiting.value = [...waiting.value, id]
    if (waiting.value.length === 1) void sendWaiting()
  }

  async function sendWaiting() {
    for (let id = waiting.value[0]; id !== undefined; id = waiting.value[0]) {
      const isTaken =
        mayFlip(view(), id) && (await send({ action_type: 'flip', action_data: { card_id: id } }))
      waiting.value = isTaken ? waiting.value.slice(1) : []
    }
  }

  // What was tapped in one round must not be sent in the next.
  onScopeDispose(() => (waiting.value = []))

  return { waiting, tap }
}
