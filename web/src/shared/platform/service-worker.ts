/** Resolves when the site's one service worker is active. */
export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  await (import.meta.env.DEV
    ? navigator.serviceWorker.register('/src/app/offline/sw.ts', { type: 'module', scope: '/' })
    : navigator.serviceWorker.register('/sw.js'))
  return navigator.serviceWorker.ready
}
