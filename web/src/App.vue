<script setup lang="ts">
import { defineAsyncComponent, watch, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { takeErasureNews } from './components/account/erase'
import NoticeToast from './components/NoticeToast.vue'
import { gameTitle } from './games'
import { loadLanguage } from './locales'
import { prefersDark } from './platform/preferences'
import { titleGame } from './platform/title'
import { useNotice } from './stores/notice'
import { useSession } from './stores/session'
import { useSettings } from './stores/settings'

const BannedPage = defineAsyncComponent(() => import('./components/account/BannedPage.vue'))

const { locale } = useI18n()
const settings = useSettings()
const session = useSession()
const notice = useNotice()

if (takeErasureNews()) notice.show('myData.deleted')

watch(
  () => settings.language,
  (language) => loadLanguage(language).catch(() => notice.show('errors.network')),
)

// A screen's code is fetched when it is first needed, and the network may be gone by then.
addEventListener('vite:preloadError', () => notice.show('errors.network'))

watchEffect(() => {
  const dark = settings.theme === 'auto' ? prefersDark.value : settings.theme === 'dark'
  document.documentElement.dataset.theme = dark ? 'dark' : 'light'
  document.documentElement.classList.toggle('large-type', settings.largeType)
  document.documentElement.lang = locale.value
  document.title = `${gameTitle(titleGame.value)} · Cardhall`
})
</script>

<template>
  <!-- In place of the screen, whose connections close with it. Someone else may still move in. -->
  <BannedPage v-if="session.isBanned && $route.path !== '/move'" />
  <RouterView v-else :key="session.changesElsewhere" />
  <NoticeToast />
</template>
