import { computed, shallowRef, watch } from 'vue'
import { CARD_FIELDS, COLUMN_FIELDS, ROW_FIELDS, type Layout } from '../../conventions'
import { isSame } from '../../json'
import type { Move, Names } from '../../types'
import { fieldsSaidBy, obviousMove, place, questionOf } from './moves'
import { useSelection } from './useSelection'

/** Keeps its value for as long as it is given an equal one, so nothing is worked out again. */
export const steady = <Value>(get: () => Value) =>
  computed<Value>((before) => {
    const now = get()
    return before !== undefined && isSame(before, now) ? before : now
  })

/** The way from a set of legal moves, which must be `steady`, to the one that is made. */
export function useChoosing(
  legal: () => Move[],
  layout: () => Layout,
  names: () => Names,
  act: (move: Move) => unknown,
) {
  const [hand, board] = [steady(() => layout().hand), steady(() => layout().board)]
  /** What each tap so far has left to choose from. */
  const path = shallowRef<Move[][]>([])
  const placed = computed(() => place(legal(), { hand: hand.value, board: board.value }))
  const selection = useSelection(
    () => placed.value.combinations,
    () => hand.value,
  )
  const cardMoves = computed(() => placed.value.byCard.flat())
  const cellMoves = computed(() => placed.value.byCell.flat(2))
  const narrowed = computed(() => path.value[path.value.length - 1])
  const question = computed(() => {
    const isSelecting = selection.selected.value.length > 0
    const fitting = isSelecting ? (selection.prospects.value?.fitting ?? []) : undefined
    const moves = narrowed.value ?? fitting ?? placed.value.loose
    return questionOf(moves, names(), !!board.value, fieldsSaidBy(fitting ?? []))
  })

  // Not on every snapshot: a remark, or another seat's move, must not undo half a choice.
  const decision = shallowRef(0)
  watch(legal, () => {
    decision.value++
    path.value = []
  })

  function make(move: Move) {
    path.value = []
    act(move)
  }

  function tap(tapped: Move[] = [], all: Move[], named: string[]) {
    const move = obviousMove(tapped, all, named)
    if (move) make(move)
    else if (tapped.length > 0) path.value = [tapped]
  }

  function tapCard(index: number) {
    if (!placed.value.combinations) {
      return tap(placed.value.byCard[index], cardMoves.value, CARD_FIELDS)
    }
    path.value = []
    selection.toggle(index)
  }

  function tapCell(row: number, column: number) {
    const [all, fitting] = [placed.value.byCell[row]?.[column], selection.prospects.value?.fitting]
    const withSelected = all?.filter((move) => fitting?.includes(move)) ?? []
    if (withSelected.length > 0) return choose(withSelected)
    selection.clear()
    tap(all, cellMoves.value, [...ROW_FIELDS, ...COLUMN_FIELDS])
  }

  function choose(moves: Move[]) {
    if (moves.length > 1) path.value = [...path.value, moves]
    else if (moves[0]) make(moves[0])
  }

  function back() {
    if (narrowed.value) path.value = path.value.slice(0, -1)
    else selection.clear()
  }

  return {
    placed,
    selection,
    cardMoves,
    cellMoves,
    narrowed,
    question,
    decision,
    make,
    choose,
    tapCard,
    tapCell,
    back,
  }
}
