import { computed, shallowRef, watch } from 'vue'
import type { Json } from '../../types'
import { prospectsOf, type Combinations } from './combinations'

/** The cards that the player has selected, by their places in the hand. */
export function useSelection(combinations: () => Combinations | null, hand: () => Json[] | null) {
  const selected = shallowRef<number[]>([])
  const clear = () => void (selected.value = [])

  const prospects = computed(() => {
    const found = combinations()
    return found && prospectsOf(found, selected.value)
  })

  // Where seats act at once, another's move spares a selection that still leads somewhere.
  watch([hand, combinations], ([now], [before]) => {
    if (now !== before || !prospects.value?.isPossible) clear()
  })

  function toggle(place: number) {
    const others = selected.value.filter((each) => each !== place)
    if (others.length < selected.value.length) selected.value = others
    else if (prospects.value?.open[place]) selected.value = [...others, place]
  }

  return { selected, prospects, toggle, clear }
}
