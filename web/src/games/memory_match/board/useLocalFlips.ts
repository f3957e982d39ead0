import { useLocalGame } from '@/game-kit/solo/local-game'
import { useTableSession } from '@/game-kit/table/session'
import type { View } from '../types'

const DOUBLE_TAP_MS = 500

/**
 * Gives what a tap on a card does in a game in the browser, or null at a table on the server. A tap
 * does not wait for a mismatch to turn back: it turns it back, and begins the next move.
 */
export function useLocalFlips() {
  const local = useLocalGame()
  const table = useTableSession()
  if (!local) return null
  let last = { id: -1, at: -Infinity }

  return (id: number) => {
    const { cards, mismatch } = table.snapshot?.view as View
    const isDoubleTap = id === last.id && performance.now() - last.at < DOUBLE_TAP_MS
    last = { id, at: performance.now() }
    if (mismatch && cards[id]?.state !== 'matched' && !isDoubleTap) local.endPause()
    void table.actQuietly({ action_type: 'flip', action_data: { card_id: id } })
  }
}
