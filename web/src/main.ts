import './platform/polyfills'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './styles'
import App from './App.vue'
import { i18n, loadLanguage } from './locales'
import { catchLostFocus } from './platform/focus'
import { trackViewport } from './platform/viewport'
import { router } from './router'
import { useSettings } from './stores/settings'
import { useSignUps } from './stores/sign-ups'

const app = createApp(App).use(createPinia()).use(i18n).use(router)

trackViewport()
catchLostFocus()
// Asks while the first screen's code is on its way, so that the answer is there to be shown.
useSignUps()
void Promise.all([loadLanguage(useSettings().language), router.isReady()]).then(() =>
  app.mount('#app'),
)
