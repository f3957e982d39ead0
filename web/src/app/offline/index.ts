import { registerWorker } from '@/shared/platform/service-worker'
import { COPY_MARK } from './page'

/** The first screen's own requests go first. */
const HEAD_START_MS = 1000

/** The server did not give this page, so the first screen should not wait for it. */
export const isFromOfflineCopy = document.documentElement.hasAttribute(COPY_MARK)

/** Has the worker make, finish or renew its copy. Over plain HTTP a browser has no workers. */
export function keepOfflineCopy(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return

  async function renew() {
    const registration = await registerWorker()
    // A message would wake the old worker, and in Chrome the new one then waits for it to rest.
    if (registration.installing || registration.waiting) return
    registration.active?.postMessage('fill')
    await registration.update()
  }
  // After a failure, the next of these events tries again.
  const attempt = () => void (document.hidden || renew().catch(() => undefined))
  setTimeout(() => void renew().catch(() => undefined), HEAD_START_MS)
  addEventListener('online', attempt)
  document.addEventListener('visibilitychange', attempt)
}
