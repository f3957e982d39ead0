import { computed, shallowRef, watch } from 'vue'
import { routesFor } from '@/api/routes'
import { useSession } from '@/stores/session'
import type { RuleSet } from '../types'
import { STANDARD } from './rule-sets'

const known = shallowRef([STANDARD])

/** A rule set by its name. The server is asked when one is first wanted that is not known. */
export function useRuleSet(name: () => string) {
  const session = useSession()
  const error = shallowRef<unknown>(null)
  const ruleSet = computed(() => known.value.find(({ rules }) => rules.name === name()))

  async function load() {
    error.value = null
    if (ruleSet.value) return
    try {
      known.value = await routesFor(await session.signIn()).ruleSets<RuleSet>('four_color')
    } catch (failure) {
      error.value = failure
    }
  }

  watch(name, load, { immediate: true })
  return { ruleSet, error, load }
}
