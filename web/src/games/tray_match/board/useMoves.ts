import { computed, onScopeDispose, shallowRef } from 'vue'
import type { Action } from '@/shared/api/types'
import type { PowerUp, View } from '../types'
import { afterPick, freeTile, isFull, type Position } from './position'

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

/** The position after as many of `moves` as can be worked out here. */
function foresee(view: View, moves: Move[]): Position {
  let position: Position = view
  for (const move of moves) {
    if (typeof move !== 'number' || isFull(position)) break
    // A snapshot comes before its acknowledgement, so the first pick may be in the view already.
    const tile = freeTile(position, move)
    if (tile) position = afterPick(position, tile)
  }
  return position
}

/**
 * Shows each pick at once, and sends the moves one by one, since an action answers one step.
 * `send` resolves with whether the action was taken.
 */
export function useMoves(view: () => View, send: (action: Action) => Promise<boolean>) {
  const waiting = shallowRef<Move[]>([])
  const position = computed(() => foresee(view(), waiting.value))
  let sending = Promise.resolve()

  /** A tray that looks full may yet have room, once a face is known or a power-up is made. */
  const isBlocked = computed(
    () =>
      isFull(position.value) &&
      position.value.tray.every(({ face }) => face !== null) &&
      waiting.value.every((move) => typeof move === 'number'),
  )

  function mayPick(id: number) {
    // After a shuffle the tile would not be the one that was seen.
    return !isBlocked.value && !waiting.value.includes('shuffle') && !!freeTile(position.value, id)
  }

  function make(move: Move) {
    if (view().legal_actions.length === 0 || (typeof move === 'number' && !mayPick(move))) return
    if (move === 'shuffle' && waiting.value.includes(move)) return
    waiting.value = [...waiting.value, move]
    if (waiting.value.length === 1) sending = sendWaiting()
  }

  async function sendWaiting() {
    for (let move = waiting.value[0]; move !== undefined; move = waiting.value[0]) {
      const isRefused = isLegal(view(), move) && !(await send(actionOf(move)))
      waiting.value = isRefused ? [] : waiting.value.slice(1)
    }
  }

  // What was tapped in one round must not be sent in the next.
  onScopeDispose(() => (waiting.value = []))

  return { position, waiting, isBlocked, make, allSent: () => sending }
}
