import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Wire } from '@/shared/api/types'
import { load, save } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'

const KEY = 'circles'

type Summary = Wire['CircleSummary']

/** Tied to a token, so that the next person on this browser is shown none of it. */
interface Stored {
  token: string
  circles: Summary[]
}

/** This person's circles. They are stored, so that the first screen need not wait for them. */
export const useOwnCircles = defineStore('ownCircles', () => {
  const session = useSession()
  /** The last visited first, or null until the server has been asked. */
  const list = shallowRef<Summary[] | null>(null)
  const lastVisited = computed(() => list.value?.[0])
  const homePath = computed(() => lastVisited.value && `/c/${lastVisited.value.id}`)
  /** The first screen is waiting to learn whether it should be a circle. */
  const isLookingUp = ref(false)

  watch(
    () => session.token,
    (token) => {
      const stored = load<Stored | null>(KEY, null)
      const isOwn = stored?.token === token && Array.isArray(stored.circles)
      if (stored && !isOwn) save(KEY, null)
      list.value = isOwn ? stored.circles : token ? null : []
    },
    { immediate: true, flush: 'sync' },
  )

  function keep(circles: Summary[]) {
    list.value = circles
    if (session.token) save(KEY, { token: session.token, circles })
  }

  async function refresh() {
    const { token } = session
    if (!token) return
    const before = list.value
    const circles = await session.call(({ get }) => get<Summary[]>('/circles'))
    // A circle that was joined or left meanwhile is newer than this reply.
    if (token === session.token && list.value === before) keep(circles)
  }

  const allBut = (id: string) => list.value?.filter((each) => each.id !== id) ?? []

  return {
    list,
    lastVisited,
    homePath,
    isLookingUp,
    refresh,
    noteVisit: ({ id, name }: Summary) => keep([{ id, name }, ...allBut(id)]),
    drop: (id: string) => keep(allBut(id)),
  }
})
