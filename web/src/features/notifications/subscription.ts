/** Keeps three things in step: the person's wish, the browser's subscription, and the server's copy. */
import { promiseTimeout } from '@vueuse/core'
import { routesFor } from '@/shared/api/routes'
import type { Wire } from '@/shared/api/types'
import { registerWorker } from '@/shared/platform/service-worker'
import { createWorkQueue } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import { useSettings } from '@/shared/settings'
import { obstacleToPush } from './support'
import { loadWish, saveWish, type QuietHours, type Wish } from './wish'

/** Where the browser cannot reach its push service, as in mainland China, it may never answer. */
const SUBSCRIBE_TIMEOUT_MS = 20_000

const inTurn = createWorkQueue()

/** Also changes the quiet hours. The person must already have given their permission. */
export const turnOn = (token: string, quietHours: QuietHours | null) =>
  inTurn(() => subscribe({ token, quietHours }))

export const turnOff = () => inTurn(unsubscribe)

/** Follows whatever has changed since the wish was made. */
export const renew = () =>
  inTurn(async () => {
    const wish = loadWish()
    if (!wish) return
    const isStillWanted = !obstacleToPush() && Notification.permission === 'granted'
    await (wish.token === useSession().token && isStillWanted ? subscribe(wish) : unsubscribe())
  })

function bytesOf(base64url: string) {
  const text = atob(base64url.replace(/-/g, '+').replace(/_/g, '/'))
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0))
}

async function subscribe(wish: Wish) {
  const { get, post } = routesFor(wish.token)
  const [known, worker] = await Promise.all([get<Wire['PushState']>('/push'), registerWorker()])
  const manager = worker.pushManager

  // One that the server does not have has expired, or was someone else's.
  let subscription = await manager.getSubscription()
  if (subscription?.endpoint !== known.endpoint) {
    await subscription?.unsubscribe()
    const applicationServerKey = bytesOf(known.public_key)
    subscription = await Promise.race([
      manager.subscribe({ userVisibleOnly: true, applicationServerKey }),
      promiseTimeout(SUBSCRIBE_TIMEOUT_MS, true) as Promise<never>,
    ])
  }

  const { endpoint, keys } = subscription.toJSON()
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone
  const quiet_hours = wish.quietHours && { ...wish.quietHours, zone }
  const body = { endpoint, ...keys, language: useSettings().language, quiet_hours }
  const sent = JSON.stringify(body)
  if (sent !== wish.sent || endpoint !== known.endpoint) await post('/push/subscribe', body)
  saveWish({ ...wish, sent })
}

/** Either end is enough to stop them, so it fails only if both do. */
async function unsubscribe() {
  const wish = loadWish()
  if (!wish) return
  const isOffHere = await forgetInBrowser().catch(() => false)
  await routesFor(wish.token)
    .post('/push/unsubscribe')
    .catch((error: unknown) => {
      if (!isOffHere) throw error
    })
  saveWish(null)
}

async function forgetInBrowser(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration()
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close()
  return (await registration?.pushManager.getSubscription())?.unsubscribe() ?? true
}
