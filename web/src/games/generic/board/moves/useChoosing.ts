import { computed, shallowRef, watch } from 'vue'
import { CARD_FIELDS, COLUMN_FIELDS, ROW_FIELDS, type Layout } from '../../conventions'
import { fingerprint } from '../../json'
import type { Move, Names } from '../../types'
import { obviousMove, place, questionOf } from './moves'

/** The way from a set of legal moves to the one that is made. */
export function useChoosing(
  legal: () => Move[],
  layout: () => Layout,
  names: () => Names,
  act: (move: Move) => unknown,
) {
  /** What each tap so far has left to choose from. */
  const path = shallowRef<Move[][]>([])
  const placed = computed(() => place(legal(), layout()))
  const cardMoves = computed(() => placed.value.byCard.flat())
  const cellMoves = computed(() => placed.value.byCell.flat(2))
  const narrowed = computed(() => path.value[path.value.length - 1])
  const question = computed(() =>
    questionOf(narrowed.value ?? placed.value.loose, names(), !!layout().board),
  )

  // Not on every snapshot: a remark, or another seat's move, must not undo half a choice.
  const decision = computed(() => fingerprint(legal()))
  watch(decision, () => (path.value = []))

  function make(move: Move) {
    path.value = []
    act(move)
  }

  function tap(tapped: Move[] = [], all: Move[], named: string[]) {
    const move = obviousMove(tapped, all, named)
    if (move) make(move)
    else if (tapped.length > 0) path.value = [tapped]
  }

  function choose(moves: Move[]) {
    if (moves.length > 1) path.value = [...path.value, moves]
    else if (moves[0]) make(moves[0])
  }

  return {
    placed,
    cardMoves,
    cellMoves,
    narrowed,
    question,
    decision,
    make,
    choose,
    tapCard: (index: number) => tap(placed.value.byCard[index], cardMoves.value, CARD_FIELDS),
    tapCell: (row: number, column: number) =>
      tap(placed.value.byCell[row]?.[column], cellMoves.value, [...ROW_FIELDS, ...COLUMN_FIELDS]),
    back: () => (path.value = path.value.slice(0, -1)),
  }
}
