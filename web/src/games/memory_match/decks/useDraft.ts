import { useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { randomId } from '@/shared/api/transport'
import { load, save } from '@/shared/platform/storage'
import { useNotice } from '@/shared/ui/notice'
import type { Pair } from '../types'
import { DELAYS, fillableGrid, USUAL, type Deck } from './deck'
import { listFault, pairFaults, tidied } from './faults'

/** An edit replaces a row, so that a keystroke tidies one pair and not thousands. */
export interface Row {
  readonly key: number
  /** As typed. */
  readonly sides: Pair
  readonly pair: Pair
}

/** Storing a long deck at each keystroke would make typing slow. */
const STORE_AFTER_MS = 400

/** What storage holds of a draft, which may be anything. */
function draftIn(stored: unknown): Deck | null {
  const { id, name, pairs, grid, seconds } = Object(stored)
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length === 2 && row.every((side) => typeof side === 'string')
  const isSound =
    [id, name, grid].every((text) => typeof text === 'string') &&
    DELAYS.includes(seconds) &&
    Array.isArray(pairs) &&
    pairs.every(isRow)
  return isSound ? { id, name, pairs, grid, seconds } : null
}

/** A deck while it is being edited, when it may have empty rows and faults. It outlives the page. */
export function useDraft(saved?: Deck) {
  const { t } = useI18n()
  const notice = useNotice()
  const storageKey = `draft.deck.${saved?.id ?? 'new'}`
  const original = draftIn(load(storageKey, null)) ?? saved
  const id = original?.id ?? randomId()
  const name = ref(original?.name ?? '')
  const wantedGrid = ref((original ?? USUAL).grid)
  const seconds = ref((original ?? USUAL).seconds)

  let lastKey = 0
  const rowOf = (sides: Pair, key = ++lastKey): Row => ({ key, sides, pair: tidied(sides) })
  const rows = shallowRef<readonly Row[]>(original?.pairs.map((pair) => rowOf(pair)) ?? [])

  let timer: ReturnType<typeof setTimeout> | undefined

  function cancelStoring() {
    clearTimeout(timer)
    timer = undefined
  }

  function storeChanges() {
    if (timer === undefined) return
    cancelStoring()
    const pairs = rows.value.map(({ sides }) => sides)
    const typed: Deck = {
      id,
      name: name.value,
      pairs,
      grid: wantedGrid.value,
      seconds: seconds.value,
    }
    save(storageKey, typed)
  }

  const stopStoring = watch([name, rows, wantedGrid, seconds], () => {
    cancelStoring()
    timer = setTimeout(storeChanges, STORE_AFTER_MS)
  })
  useEventListener(document, 'visibilitychange', storeChanges)
  useEventListener('pagehide', storeChanges)
  onScopeDispose(storeChanges)

  /** For when the deck has been kept or deleted. */
  function discard() {
    stopStoring()
    cancelStoring()
    save(storageKey, null)
  }

  function splice(index: number, removed: number, ...added: Row[]) {
    rows.value = [...rows.value.slice(0, index), ...added, ...rows.value.slice(index + removed)]
  }

  function write(index: number, at: number, text: string) {
    const row = rows.value[index]
    if (row) splice(index, 1, rowOf(at ? [row.sides[0], text] : [text, row.sides[1]], row.key))
  }

  function remove(index: number) {
    const row = rows.value[index]
    splice(index, 1)
    if (row?.sides.some(Boolean)) notice.offerUndo('undo.pairRemoved', () => splice(index, 0, row))
  }

  const isWritten = ({ pair }: Row) => pair.some(Boolean)
  const pairs = computed(() => rows.value.filter(isWritten).map(({ pair }) => pair))
  const faults = computed(() => pairFaults(rows.value.map(({ pair }) => pair)))
  const fault = computed(() => (faults.value.some(Boolean) ? 'faulty' : listFault(pairs.value)))

  const grid = computed({
    get: () => fillableGrid(wantedGrid.value, pairs.value.length),
    set: (chosen) => (wantedGrid.value = chosen),
  })
  const deck = computed((): Deck => ({
    id,
    name: name.value.trim() || t('memory_match.deck.defaultName'),
    pairs: pairs.value,
    grid: grid.value,
    seconds: seconds.value,
  }))

  /** Returns how many were new: a list that is read twice adds nothing the second time. */
  function addAll(read: Pair[]): number {
    const known = new Set(pairs.value.map((pair) => pair.join('\n')))
    const fresh = read.map((pair) => rowOf(pair)).filter(({ pair }) => !known.has(pair.join('\n')))
    rows.value = [...rows.value.filter(isWritten), ...fresh]
    return fresh.length
  }

  return reactive({
    name,
    grid,
    seconds,
    rows,
    faults,
    fault,
    deck,
    addAll,
    addEmpty: () => splice(rows.value.length, 0, rowOf(['', ''])),
    write,
    remove,
    discard,
  })
}

export type Draft = ReturnType<typeof useDraft>
