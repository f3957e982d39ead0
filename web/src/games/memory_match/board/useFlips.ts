import { useMoveQueue } from '@/game-kit/table/useMoveQueue'
import type { Action } from '@/shared/api/types'
import type { View } from '../types'

/** Taps beyond this move wait too. They count if it proves a match, and a mismatch drops them. */
export function useFlips(view: () => View, send: (action: Action) => Promise<boolean>) {
  const { waiting, add } = useMoveQueue<number>(
    (id) => view().legal_actions.some(({ action_data }) => action_data?.card_id === id),
    (id) => send({ action_type: 'flip', action_data: { card_id: id } }),
  )
  return { waiting, tap: add }
}
