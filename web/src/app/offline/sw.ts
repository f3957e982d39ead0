/** The site's one service worker. A device's notifications are tied to its address, `/sw.js`. */
import { followNotification, showPush } from '@/features/notifications/show.worker'
import { fillCopy, keptAsset, noteOpenPages, pruneCopy } from './copy.worker'
import { noteRequest } from './lull.worker'
import { openPage } from './navigation.worker'

declare const self: ServiceWorkerGlobalScope

self.addEventListener('install', (event) => {
  void self.skipWaiting()
  // An update takes over only with a whole copy. The first worker has no copy to spoil, and starts
  // at once, so that notifications do not wait for a download.
  if (self.registration.active) event.waitUntil(fillCopy(event))
})

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([noteOpenPages(), self.clients.claim()]))
})

// A page sends one when its first screen is up. The next one finishes what a failure leaves.
self.addEventListener('message', (event) => {
  event.waitUntil(fillCopy(event).then(() => pruneCopy(event)))
})

// Any other request, and so all of the API, goes to the network as if there were no worker.
self.addEventListener('fetch', (event) => {
  noteRequest()
  const { request } = event
  const { origin, pathname } = new URL(request.url)
  if (request.method !== 'GET' || origin !== self.location.origin) return
  if (pathname.startsWith('/assets/')) {
    event.respondWith(keptAsset(request).then((kept) => kept ?? fetch(request)))
  } else if (request.mode === 'navigate' && !/^\/api(\/|$)|\.[^/]+$/.test(pathname)) {
    event.respondWith(openPage(request))
  }
})

self.addEventListener('push', showPush)
self.addEventListener('notificationclick', followNotification)
