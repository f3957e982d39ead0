import { onScopeDispose } from 'vue'
import type { Action } from '@/shared/api/types'
import type { PowerUp, View } from '../types'

/** A tile's id, to pick it, or the name of another action. */
export type Move = number | PowerUp | 'give_up'

export const moveOf = ({ action_type, action_data }: View['legal_actions'][number]) =>
  (action_data.tile_id ?? action_type) as Move

const actionOf = (move: Move): Action =>
  typeof move === 'number'
    ? { action_type: 'pick', action_data: { tile_id: move } }
    : { action_type: move, action_data: {} }

export const isLegal = (view: View, move: Move) =>
  view.legal_actions.some((action) => moveOf(action) === move)

/**
 * Sends moves one by one, since an action answers one step: at a table on the server, a fast tap
 * must wait its turn. `send` resolves with whether the action was taken.
 */
export function useMoves(view: () => View, send: (action: Action) => Promise<boolean>) {
  let waiting: Move[] = []
  let sending = Promise.resolve()

  function make(move: Move) {
    // After a shuffle the tile would not be the one that was seen.
    if (waiting.includes('shuffle')) return
    waiting.push(move)
    if (waiting.length === 1) sending = sendWaiting()
  }

  async function sendWaiting() {
    for (let move = waiting[0]; move !== undefined; move = waiting[0]) {
      const isRefused = isLegal(view(), move) && !(await send(actionOf(move)))
      waiting = isRefused ? [] : waiting.slice(1)
    }
  }

  // What was tapped in one round must not be sent in the next.
  onScopeDispose(() => (waiting = []))

  return { make, allSent: () => sending }
}
