/** Safari clears storage after a week without a visit, but spares a cookie that the server set. */
import { watch, type WatchSource } from 'vue'
import { ApiError, apiUrl } from '@/shared/api/http'
import { restoreFromCookie, setCookie } from '@/shared/api/routes'
import type { Credentials } from '@/shared/api/types'
import { isStored, load } from '@/shared/platform/storage'
import { applySettings, packSettings } from '@/shared/settings/packing'
import { keepGuest, keptGuests } from './kept-guests'

const MOST_KEPT = 20

/** The server keeps its cookie from the pages of any other origin. */
const hasCookie = () => new URL(apiUrl('')).origin === location.origin

/** Puts the cookie's guests and settings back in storage, and resolves with who was signed in. */
export async function readCookie(): Promise<Credentials | null> {
  if (!hasCookie()) return null
  try {
    const { current, kept, settings } = await restoreFromCookie()
    const stored = keptGuests().map(({ token }) => token)
    for (const { token, user } of kept.reverse()) {
      if (user.has_password || stored.includes(token)) continue
      keepGuest({ token, name: user.username, id: user.id, avatar: user.avatar })
    }
    applySettings(settings, isStored)
    return current
  } catch (error) {
    // A proxy that never lets this through must not keep everyone out.
    if (error instanceof ApiError && error.isFinal) return null
    throw error
  }
}

/** Copies storage to the cookie on each visit, and whenever `sources` or the settings change. */
export function mirrorInCookie(sources: WatchSource[]): void {
  if (!hasCookie()) return
  let written = ''
  // One at a time, so that the last reply, which sets the cookie, is to the latest request.
  let writing = Promise.resolve()

  async function write() {
    // Until then, the cookie may know more than storage does.
    if (!isStored('token')) return
    const token = load<string | null>('token', null)
    const others = keptGuests().filter((guest) => guest.token !== token)
    const kept_tokens = others.slice(0, MOST_KEPT).map((guest) => guest.token)
    const body = { token, kept_tokens, settings: packSettings() }
    if (JSON.stringify(body) === written) return
    written = ''
    await setCookie(body)
    written = JSON.stringify(body)
  }

  function update() {
    // After a failure, the next change or either event below tries again.
    writing = writing.then(write).catch(() => undefined)
  }
  watch([...sources, packSettings], update, { immediate: true })
  addEventListener('online', update)
  document.addEventListener('visibilitychange', update)
}
