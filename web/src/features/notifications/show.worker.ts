/** The part of the service worker that shows notifications. */
import { describe, type Pushed } from './wording'

declare const self: ServiceWorkerGlobalScope

/** Every push is shown, even over an open page: Safari cancels a subscription that shows nothing. */
export function showPush(event: PushEvent): void {
  if (!event.data) return
  const { title, path, ...words } = describe(event.data.json() as Pushed)
  const options = { ...words, icon: '/icon-192.png', renotify: true, data: path }
  event.waitUntil(self.registration.showNotification(title, options))
}

export function followNotification(event: NotificationEvent): void {
  event.notification.close()
  event.waitUntil(open(event.notification.data as string))
}

/** A page that shows something else is left alone, since it may be in the middle of a game. */
async function open(path: string) {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const page = pages.find(({ url }) => new URL(url).pathname === path)
  await (page ? page.focus() : self.clients.openWindow(path))
}
