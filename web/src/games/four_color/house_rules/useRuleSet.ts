import { computed, shallowRef, watch } from 'vue'
import { fetchRuleSets, findRuleSet } from './rule-sets'

/** A rule set by its name. The server is asked when one is first wanted. */
export function useRuleSet(name: () => string) {
  const error = shallowRef<unknown>(null)
  const ruleSet = computed(() => findRuleSet(name()))

  async function load() {
    error.value = null
    if (!ruleSet.value) await fetchRuleSets().catch((failure: unknown) => (error.value = failure))
  }

  watch(name, load, { immediate: true })
  return { ruleSet, error, load }
}
