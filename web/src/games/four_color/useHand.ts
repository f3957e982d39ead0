import { computed, ref, shallowRef, watch } from 'vue'
import { recents } from '@/platform/recents'
import { mannerOf } from './grouping'
import { useRuleSet } from './house_rules/useRuleSet'
import { arrange, follow, type Stack } from './stacks'
import type { Card, View } from './types'

/** One for each table that might be open in a tab. */
const arrangements = recents<Stack[]>('fourColorStacks', 12)

/** The player's stacks and raised card. `deal` names the round and seat, for a reload. */
export function useHand(deal: string, view: () => View) {
  const { ruleSet } = useRuleSet(() => view().house_rules.name)
  const manner = () => mannerOf(view(), ruleSet.value)
  const hand = () => view().hand
  const arranged = () => arrange(hand(), manner())
  const followed = (from: Stack[], playedId?: number) => follow(from, hand(), playedId, manner())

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
  // Until the rule set has come, the stacks are a guess, which is neither kept nor stored.
  watch(ruleSet, () => saved || tidy())
  watch(stacks, () => ruleSet.value && arrangements.set(deal, stacks.value), { immediate: true })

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
