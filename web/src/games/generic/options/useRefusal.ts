import { shallowRef, watch } from 'vue'
import { request } from '@/shared/api/http'
import type { Wire } from '@/shared/api/types'

/** So that stepping through a number asks once. */
const SETTLE_MS = 250

/** The sentence with which the game would refuse these options. Only its rules can tell. */
export function useRefusal(game: string, chosen: () => Wire['OptionsBody'] | null) {
  const refusal = shallowRef<string | null>(null)
  const path = `/games/${encodeURIComponent(game)}/check-options`

  watch(
    chosen,
    (body, _, onCleanup) => {
      if (!body) return
      let isCurrent = true
      const timer = setTimeout(async () => {
        // With no answer the form says nothing, since sending it checks the options again.
        const reply = await request<Wire['OptionsVerdict']>(path, { body }).catch(() => null)
        if (isCurrent) refusal.value = reply?.refusal ?? null
      }, SETTLE_MS)
      onCleanup(() => {
        isCurrent = false
        clearTimeout(timer)
      })
    },
    { immediate: true },
  )
  return refusal
}
