import '@/shared/platform/polyfills'
import { promiseTimeout } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import '@/shared/styles'
import App from './App.vue'
import { i18n, loadLanguage } from '@/shared/i18n'
import { catchLostFocus } from '@/shared/platform/focus'
import { countTapRequests, guardTaps } from '@/shared/platform/tap-guard'
import { trackViewport } from '@/shared/platform/viewport'
import { isFromOfflineCopy, keepOfflineCopy } from './offline'
import { router } from './router'
import { manageReloads } from './reloads'
import { useSession } from '@/shared/session'
import { openOnCircle } from '@/features/circles/own/launch'
import { linkManifest } from '@/features/account/move/manifest'
import { followSubscription } from '@/features/notifications/follow'
import { followPlayers } from '@/features/solo/follow'
import { useSettings } from '@/shared/settings'
import { useSignUps } from '@/shared/session/sign-ups'

/** After this, a slow network shows the first screen, whose ways in still wait to recall. */
const RECALL_PATIENCE_MS = 3000
/** A page that takes longer than this is not in the offline copy. */
const COPY_PATIENCE_MS = 1500

const app = createApp(App).use(createPinia().use(countTapRequests)).use(i18n).use(router)

trackViewport()
catchLostFocus()
guardTaps()
const { reloadWhenSafe } = manageReloads(router)
linkManifest(reloadWhenSafe)
followPlayers()
// Asks while the first screen's code is on its way, so that the answer is there to be shown.
useSignUps()

function firstPageFromServer(recalled: Promise<unknown>) {
  const opened = openOnCircle(router, recalled)
  return Promise.all([
    router.isReady(),
    Promise.race([recalled.then(() => opened), promiseTimeout(RECALL_PATIENCE_MS)]),
  ])
}

/** It stays on the front page, and not on a circle. `App` explains a page that does not come. */
const firstPageFromCopy = () =>
  Promise.race([router.isReady().catch(() => undefined), promiseTimeout(COPY_PATIENCE_MS)])

async function start() {
  const settings = useSettings()
  const recalled = useSession()
    .recall()
    .catch(() => undefined)
  await Promise.all([
    loadLanguage(settings.language),
    isFromOfflineCopy ? firstPageFromCopy() : firstPageFromServer(recalled),
  ])
  // The person who was recalled may read another language.
  if (settings.language !== i18n.global.locale.value) await loadLanguage(settings.language)
  app.mount('#app')
  followSubscription()
  keepOfflineCopy()
}

start().catch((error: unknown) => {
  document.getElementById('not-loaded')?.removeAttribute('hidden')
  throw error
})
