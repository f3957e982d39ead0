import { computed, shallowRef, watch } from 'vue'
import { listRuleSets } from '@/api/routes'
import { GAME, type RuleSet } from '../types'
import { STANDARD } from './rule-sets'

const known = shallowRef([STANDARD])
/** Shared, since a list of rounds asks once for each. */
let asking: Promise<RuleSet[]> | undefined

export async function fetchRuleSets(): Promise<RuleSet[]> {
  try {
    return (known.value = await (asking ??= listRuleSets<RuleSet>(GAME)))
  } catch (failure) {
    asking = undefined
    throw failure
  }
}

/** A rule set by its name. The server is asked when one is first wanted that is not known. */
export function useRuleSet(name: () => string) {
  const error = shallowRef<unknown>(null)
  const ruleSet = computed(() => known.value.find(({ rules }) => rules.name === name()))

  async function load() {
    error.value = null
    if (!ruleSet.value) await fetchRuleSets().catch((failure: unknown) => (error.value = failure))
  }

  watch(name, load, { immediate: true })
  return { ruleSet, error, load }
}
