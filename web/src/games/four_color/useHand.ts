import { computed, ref, shallowRef, watch } from 'vue'
import { recents } from '@/platform/recents'
import { mannerOf } from './grouping'
import { arrange, follow, type Stack } from './stacks'
import type { Card, View } from './types'

/** One for each table that might be open in a tab. */
const arrangements = recents<Stack[]>('fourColorStacks', 12)

/** The player's stacks and raised card. `deal` names the round and seat, for a reload. */
export function useHand(deal: string, view: () => View) {
  const hand = () => view().hand
  const arranged = () => arrange(hand(), mannerOf(view()))
  const followed = (from: Stack[], playedId?: number) =>
    follow(from, hand(), playedId, mannerOf(view()))

  const saved = arrangements.get(deal)
  const stacks = shallowRef(saved ? followed(saved) : arranged())
  const raisedId = ref<number>()

  const held = computed(() => stacks.value.flatMap(({ cards }) => cards))
  const raised = computed(() => held.value.find(({ id }) => id === raisedId.value))

  watch(
    () => hand().join(),
    () => {
      stacks.value = followed(stacks.value, raisedId.value)
      raisedId.value = undefined
    },
  )
  // A 坎 that was not declared is free to join other groups.
  watch(() => view().phase === 'declare', tidy)
  watch(stacks, () => arrangements.set(deal, stacks.value), { immediate: true })

  function tidy() {
    stacks.value = arranged()
    raisedId.value = undefined
  }

  /** Of twins, raises the one nearest the loose end. */
  function raise(card: Card) {
    raisedId.value = held.value.filter((candidate) => candidate.card === card).pop()?.id
  }

  return { stacks, raisedId, raised, raise, tidy }
}
