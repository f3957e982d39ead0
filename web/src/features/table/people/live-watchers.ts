import { useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { onChange } from '@/shared/api/changes'
import type { Snapshot, User } from '@/shared/api/types'
import { useFetched } from '@/shared/session/useFetched'
import { provideWatchers } from '@/game-kit/table/watchers'

/** A crowd that arrives together costs two requests. */
const GATHER_MS = 400

/** Keeps the list of a table's watchers fresh, for the calling component and those below it. */
export function useLiveWatchers(snapshot: () => Snapshot) {
  const tableId = () => snapshot().id
  const { value: fetched, load } = useFetched(tableId, (routes) =>
    routes.get<User[]>(`/tables/${encodeURIComponent(tableId())}/watchers`),
  )
  let isStale = false
  const { start, isPending } = useTimeoutFn(() => isStale && refresh(), GATHER_MS, {
    immediate: false,
  })

  function refresh() {
    isStale = isPending.value
    if (isStale) return
    start()
    void load()
  }

  const seatedIds = computed(() => snapshot().seats.map(({ user }) => user?.id))

  onChange(tableId, 'watchers', refresh)
  // Someone who gives up a seat was connected already, so no notice tells of them.
  watch(() => seatedIds.value.join(), refresh)

  const watchers = computed(
    () => fetched.value?.filter(({ id }) => !seatedIds.value.includes(id)) ?? [],
  )
  provideWatchers(watchers)
  return watchers
}
