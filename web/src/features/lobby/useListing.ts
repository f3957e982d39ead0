import { ref, shallowRef, watch } from 'vue'
import type { ApiError } from '@/shared/api/http'
import { keepOpen, lobbyLink } from '@/shared/api/live'
import type { Listing } from '@/shared/api/types'
import { useSession } from '@/shared/session'

/** The lobby's tables, live for as long as the calling component is on screen. */
export function useListing() {
  const session = useSession()
  const listing = shallowRef<Listing | null>(null)
  const isOffline = ref(false)
  const refusal = shallowRef<ApiError | null>(null)

  watch(
    () => session.token,
    (token, _, onCleanup) => {
      listing.value = refusal.value = null
      if (!token) return
      const link = lobbyLink(token, {
        value: (next) => (listing.value = next),
        online: (isOnline) => (isOffline.value = !isOnline),
        refused: (error) => (error.status === 401 ? session.forget() : (refusal.value = error)),
      })
      onCleanup(keepOpen(link))
    },
    { immediate: true },
  )

  return { listing, isOffline, refusal }
}
