import { computed, reactive, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { randomId } from '@/shared/api/transport'
import { load, save } from '@/shared/platform/storage'
import { useNotice } from '@/shared/ui/notice'
import type { Pair } from '../types'
import { DELAYS, fillableGrid, USUAL, type Deck } from './deck'
import { asItLooks, listFault, pairFaults } from './faults'

export interface Row {
  key: number
  sides: Pair
}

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
  const rowOf = ([front, back]: Pair): Row => ({ key: ++lastKey, sides: [front, back] })
  const rows = ref(original?.pairs.map(rowOf) ?? [])

  const stopStoring = watch(
    (): Deck => ({
      id,
      name: name.value,
      pairs: rows.value.map(({ sides }) => [...sides]),
      grid: wantedGrid.value,
      seconds: seconds.value,
    }),
    (typed) => save(storageKey, typed),
  )

  /** For when the deck has been kept or deleted. */
  function discard() {
    stopStoring()
    save(storageKey, null)
  }

  function remove(index: number) {
    const [row] = rows.value.splice(index, 1)
    if (!row?.sides.some(Boolean)) return
    notice.offerUndo('undo.pairRemoved', () => rows.value.splice(index, 0, row))
  }

  const pairs = computed(() =>
    rows.value
      .map(({ sides }) => sides.map(asItLooks) as Pair)
      .filter((pair) => pair.some(Boolean)),
  )
  const faults = computed(() => pairFaults(rows.value.map(({ sides }) => sides)))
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

  /** A list that is read twice adds nothing the second time. */
  function addAll(read: Pair[]) {
    const known = new Set(pairs.value.map((pair) => JSON.stringify(pair)))
    const fresh = read.filter((pair) => !known.has(JSON.stringify(pair)))
    rows.value = [...rows.value.filter(({ sides }) => sides.some(asItLooks)), ...fresh.map(rowOf)]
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
    addEmpty: () => rows.value.push(rowOf(['', ''])),
    remove,
    discard,
  })
}

export type Draft = ReturnType<typeof useDraft>
