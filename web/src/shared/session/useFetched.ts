import { useEventListener, useIntervalFn } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'
import { ApiError } from '@/shared/api/http'
import type { Routes } from '@/shared/api/routes'
import { useSession } from '.'

const RETRY_MS = 5000

/**
 * Something read from the server, and read again when `key` or the user changes. If the server
 * cannot be reached, it is read when the server is back.
 */
export function useFetched<Value>(key: () => unknown, read: (routes: Routes) => Promise<Value>) {
  const session = useSession()
  const value = shallowRef<Value | null>(null)
  const error = shallowRef<unknown>(null)
  const isLoading = ref(false)
  let latest = 0
  /** The latest read, if it failed for want of the server. */
  let unanswered: typeof read | null = null

  /** With `next`, reads something to follow the present value, which stays on show meanwhile. */
  async function load(next = read) {
    error.value = null
    isLoading.value = true
    await ask(next)
  }

  async function ask(next: typeof read) {
    const attempt = ++latest
    unanswered = null
    try {
      const reply = await session.call(next)
      if (attempt !== latest) return
      value.value = reply
      error.value = null
    } catch (failure) {
      if (attempt !== latest) return
      error.value = failure
      if (failure instanceof ApiError && failure.code === 'network') unanswered = next
    }
    isLoading.value = false
  }

  // The error stays on show meanwhile, so that the page does not flicker.
  const retry = () => void (unanswered && !document.hidden && ask(unanswered))
  useIntervalFn(retry, RETRY_MS)
  useEventListener('online', retry)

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
