import { at, groupBy } from '@/game-kit/engine/collections'
import type { State } from './state'

/** Completes a group whose places have all been seen, or else turns a new card. */
export function nextCard({ board, cards, seen }: State): number {
  const up = cards.filter(({ state }) => state === 'face_up')
  const down = cards.filter(({ state }) => state === 'face_down')
  const known = down.filter(({ id }) => seen.includes(id))
  for (const [key, group] of groupBy(known, ({ pair_id }) => pair_id)) {
    const isWhole = group.length + up.length === board.max_face_up_count
    if (isWhole && up.every(({ pair_id }) => pair_id === key)) return at(group, 0).id
  }
  return (down.find(({ id }) => !seen.includes(id)) ?? at(down, 0)).id
}
