import { useEventListener, useIntervalFn } from '@vueuse/core'
import { computed, inject, provide, ref, shallowRef, watch, type InjectionKey } from 'vue'
import { onChange } from '@/shared/api/changes'
import { ApiError } from '@/shared/api/http'
import { circleLink, keepOpen } from '@/shared/api/live'
import type { Routes } from '@/shared/api/routes'
import type { Circle } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { useFetched } from '@/shared/session/useFetched'
import { circleRoute, type CircleChanges } from './api'

/** The server counts a member as here for 75 s. */
const HERE_EVERY_MS = 30_000

type Change = <Name extends keyof CircleChanges>(
  name: Name,
  body: CircleChanges[Name],
) => Promise<void>

const CHANGE: InjectionKey<Change> = Symbol()

/** Changes the circle on screen, which shows the reply at once. It rejects with any refusal. */
export const useCircleChange = () => inject(CHANGE) as Change

/** A circle, kept up to date for as long as the calling component is on screen. */
export function useLiveCircle(id: () => string) {
  const session = useSession()

  /** A circle's pages need to know which member is looking. */
  const withViewer = (read: (routes: Routes) => Promise<Circle>) => async (routes: Routes) =>
    (await Promise.all([read(routes), session.user ?? session.restore()]))[0]
  const sayHere = withViewer(({ post }) => post(circleRoute(id(), 'here')))
  const reread = withViewer(({ get }) => get(circleRoute(id())))

  const fetched = useFetched(id, sayHere)
  const isOffline = ref(false)
  const linkRefusal = shallowRef<ApiError | null>(null)
  const refusal = computed(() => {
    const error = fetched.error.value
    return linkRefusal.value ?? (error instanceof ApiError && error.isFinal ? error : null)
  })

  watch(
    [id, () => session.token],
    ([circleId, token], _, onCleanup) => {
      linkRefusal.value = null
      if (!token) return
      const link = circleLink(circleId, token, {
        online: (isOnline) => (isOffline.value = !isOnline),
        refused: (error) =>
          error.status === 401 ? session.forget(token) : (linkRefusal.value = error),
      })
      onCleanup(keepOpen(link))
    },
    { immediate: true },
  )
  onChange(id, 'circle', () => void fetched.load(reread))

  const stayHere = () => document.hidden || refusal.value || void fetched.load()
  useIntervalFn(stayHere, HERE_EVERY_MS)
  useEventListener(document, 'visibilitychange', stayHere)

  provide(CHANGE, async (name, body) => {
    const changed = await session.call(({ post }) => post<Circle>(circleRoute(id(), name), body))
    if (changed.id === id()) await fetched.load(async () => changed)
  })

  return { circle: fetched.value, isOffline, refusal }
}
