import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useNotice } from '@/shared/ui/notice'
import { groupingRulesOf } from './grouping'
import { useRuleSet } from '../../house_rules/useRuleSet'
import { savedStacks } from './saved'
import { areAlike, arrange, follow, heldIn, sorted, type Stack } from './stacks'
import { trashIn } from './trash'
import { lockOn } from '../refusals/locks'
import type { Card, View } from '../../types'

const SORTED = 'four_color.arranging.sorted'

/** The stacks and raised card of one seat in one round. A fixed hand is not stored. */
export function useHand(snapshot: () => Snapshot, view: () => View, isFixed = false) {
  const notice = useNotice()
  const { ruleSet } = useRuleSet(() => view().house_rules.name)
  const rules = (phase = view().phase) => groupingRulesOf({ ...view(), phase }, ruleSet.value)
  const hand = () => view().hand
  const followed = (from: Stack[], playedId?: number) => follow(from, hand(), playedId, rules())

  const store = isFixed ? null : savedStacks(snapshot().id, snapshot().round_number, view().seat)
  const saved = store?.load()
  const stacks = shallowRef(saved ? followed(saved) : arrange(hand(), rules()))
  const raisedId = ref<number>()
  /** Until the rule set has come, the stacks are a guess, which is neither kept nor stored. */
  let isGuess = !saved && !ruleSet.value

  const held = computed(() => heldIn(stacks.value))
  const raised = computed(() => held.value.find(({ id }) => id === raisedId.value))
  const trashIds = computed(() => (view().trash ? trashIn(stacks.value, rules()) : []))
  const isOver = computed(() => !!view().result || snapshot().status === 'finished')

  watch(
    () => hand().join(),
    () => {
      const chosen = raised.value
      stacks.value = followed(stacks.value, raisedId.value)
      // A discard that was chosen while a claim was on its way stays chosen.
      if (raised.value !== chosen) raisedId.value = undefined
    },
  )
  // A card that was raised out of turn may prove to be one that cannot go.
  watch(
    () => raised.value && lockOn(raised.value.card, view()),
    (lock) => lock && (raisedId.value = undefined),
  )
  // A 坎 that was not declared is free to join other groups, unless the player has been arranging.
  watch(
    () => view().phase === 'declare',
    () => areAlike(stacks.value, arrange(hand(), rules('declare'))) && sort(),
  )
  watch(ruleSet, () => isGuess && sort())
  watch(
    [stacks, isOver],
    () => {
      if (isOver.value || view().seat === null) store?.clear()
      else if (!isGuess) store?.save(stacks.value)
    },
    { immediate: true },
  )
  onBeforeUnmount(withdrawUndo)

  function sort() {
    isGuess = !ruleSet.value
    stacks.value = sorted(stacks.value, rules())
  }

  function rearrange(next: Stack[]) {
    withdrawUndo()
    isGuess = false
    stacks.value = next
  }

  function withdrawUndo() {
    if (notice.key === SORTED) notice.withdrawUndo()
  }

  function tidy() {
    const before = stacks.value
    stacks.value = sorted(before, rules())
    raisedId.value = undefined
    if (!areAlike(before, stacks.value)) notice.offerUndo(SORTED, () => rearrange(followed(before)))
    // A second tap must not take away the first one's undo.
    else if (notice.key !== SORTED) notice.show('four_color.arranging.alreadySorted')
  }

  /** Of twins, raises the one nearest the loose end. */
  function raise(card: Card) {
    raisedId.value = held.value.filter((candidate) => candidate.card === card).pop()?.id
  }

  return { stacks, trashIds, raisedId, raised, raise, rearrange, tidy }
}
