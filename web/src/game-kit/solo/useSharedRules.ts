import { shallowRef, watch } from 'vue'
import { ApiError } from '@/shared/api/http'
import { routesFor } from '@/shared/api/routes'
import type { Wire } from '@/shared/api/types'
import { useSession } from '@/shared/session'

/** What a shared link holds. `read` gives null for a rule set of some other kind. */
export function useSharedRules<Value>(
  id: () => string,
  read: (ruleSet: Wire['SavedConfig']) => Value | null,
  ownerId?: () => string | undefined,
) {
  const session = useSession()
  const value = shallowRef<Value | null>(null)
  const error = shallowRef<unknown>(null)

  watch(
    id,
    async (wanted) => {
      value.value = error.value = null
      try {
        // Someone with a link is asked for nothing, not even a name.
        value.value = read(await routesFor(await session.signIn()).rules(wanted, ownerId?.()))
        if (!value.value) throw new ApiError(404, 'rules_not_found')
      } catch (failure) {
        error.value = failure
      }
    },
    { immediate: true },
  )

  return { value, error }
}
