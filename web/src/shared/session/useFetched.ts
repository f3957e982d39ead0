import { ref, shallowRef, watch } from 'vue'
import type { Routes } from '@/shared/api/routes'
import { useSession } from '.'

/** Something read from the server, and read again when `key` or the user changes. */
export function useFetched<Value>(key: () => unknown, read: (routes: Routes) => Promise<Value>) {
  const session = useSession()
  const value = shallowRef<Value | null>(null)
  const error = shallowRef<unknown>(null)
  const isLoading = ref(false)
  let latest = 0

  /** With `next`, reads something to follow the present value, which stays on show meanwhile. */
  async function load(next = read) {
    const attempt = ++latest
    error.value = null
    isLoading.value = true
    try {
      const reply = await session.call(next)
      if (attempt === latest) value.value = reply
    } catch (failure) {
      if (attempt === latest) error.value = failure
    }
    if (attempt === latest) isLoading.value = false
  }

  watch(
    [key, () => session.token],
    () => {
      value.value = null
      void load()
    },
    { immediate: true },
  )
  return { value, error, isLoading, load }
}
