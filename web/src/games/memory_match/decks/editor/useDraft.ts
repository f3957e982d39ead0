import { computed, onScopeDispose, reactive } from 'vue'
import { useNotice } from '@/shared/ui/notice'
import { sidesOf } from '../../setup/config'
import type { Pair, Side } from '../../types'
import { BLANK, contentOf, fillableGrid, gridOf, isPicture, isWritten, withSide } from '../deck'
import type { Content } from '../deck'
import { listFault, pairFaults, tidied } from '../faults'
import { useDecks } from '../library/store'

/** An edit replaces a row, so that a keystroke tidies one pair and not thousands. */
export interface Row {
  readonly key: number
  /** As typed. */
  readonly sides: Pair
  readonly pair: Pair
}

/**
 * A deck while it is being edited, when it may have empty rows and faults. The library holds it,
 * so it outlives the page, and follows a merge with another device's edits.
 */
export function useDraft(key: string, isNew: boolean) {
  const decks = useDecks()
  const notice = useNotice()
  const content = computed(() => decks.library.typed(key) ?? BLANK)
  onScopeDispose(() => decks.library.drafts.flush())

  const change = (changes: Partial<Content>) =>
    decks.library.edit(key, { ...contentOf(content.value), ...changes }, isNew)

  const field = <Name extends keyof Content>(name: Name) =>
    computed({ get: () => content.value[name], set: (value) => change({ [name]: value }) })

  let lastKey = 0
  const typedPairs = computed(() => content.value.pairs)
  const rows = computed((before: readonly Row[] = []): readonly Row[] => {
    const known = new Map(before.map((row) => [row.sides, row]))
    const kept = new Set(typedPairs.value)
    return typedPairs.value.map((sides, index) => {
      // A pair that is changed in place keeps its key, and so its field keeps the focus.
      const old = before[index]
      const inherited = old && !kept.has(old.sides) ? old.key : undefined
      return known.get(sides) ?? { key: inherited ?? ++lastKey, sides, pair: tidied(sides) }
    })
  })

  function splice(index: number, removed: number, ...added: Pair[]) {
    const all = typedPairs.value
    change({ pairs: [...all.slice(0, index), ...added, ...all.slice(index + removed)] })
  }

  function write(index: number, at: number, side: Side) {
    const sides = typedPairs.value[index]
    if (sides) splice(index, 1, withSide(sides, at, side))
  }

  /** On both cards, if they have that one photo. */
  function relabel(index: number, picture: string, label: string) {
    const sides = typedPairs.value[index]?.map((side) =>
      isPicture(side) && side.picture === picture ? { picture, label } : side,
    )
    if (sides) splice(index, 1, sides as Pair)
  }

  function remove(index: number) {
    const sides = typedPairs.value[index]
    splice(index, 1)
    if (sides && isWritten(sides)) {
      notice.offerUndo('undo.pairRemoved', () => splice(index, 0, sides))
    }
  }

  const pairs = computed(() => rows.value.map(({ pair }) => pair).filter(isWritten))
  const faults = computed(() => pairFaults(rows.value.map(({ pair }) => pair)))
  const fault = computed(() => (faults.value.some(Boolean) ? 'faulty' : listFault(pairs.value)))

  /** Returns how many were new: a list that is read twice adds nothing the second time. */
  function addAll(read: Pair[]): number {
    const known = new Set(pairs.value.map((pair) => JSON.stringify(pair)))
    const fresh = read.filter((pair) => !known.has(JSON.stringify(tidied(pair))))
    change({ pairs: [...typedPairs.value.filter(isWritten), ...fresh] })
    return fresh.length
  }

  return reactive({
    name: field('name'),
    languages: field('languages'),
    delayMs: field('flip_back_delay_ms'),
    grid: computed({
      get: () => fillableGrid(gridOf(content.value), pairs.value.length),
      set: (grid) => change(sidesOf(grid)),
    }),
    rows,
    pairs,
    faults,
    fault,
    addAll,
    addEmpty: () => splice(rows.value.length, 0, ['', '']),
    write,
    relabel,
    remove,
  })
}

export type Draft = ReturnType<typeof useDraft>
