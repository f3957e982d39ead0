<script setup lang="ts">
import { defineAsyncComponent, watch, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { takeErasedFlag } from '@/features/account/tasks/erase'
import NoticeToast from '@/shared/ui/NoticeToast.vue'
import ResumeSheet from '@/game-kit/quick-play/ResumeSheet.vue'
import { gameTitle, mainGame } from '@/game-kit/registry'
import { loadLanguage } from '@/shared/i18n'
import { prefersDark } from '@/shared/platform/preferences'
import { useLargeType } from '@/game-kit/table-scale'
import { titleGame } from '@/game-kit/title'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import { useSettings } from '@/shared/settings'

const BannedPage = defineAsyncComponent(() => import('@/features/account/BannedPage.vue'))
const UnreachablePage = defineAsyncComponent(() => import('./offline/UnreachablePage.vue'))

const { locale } = useI18n()
const settings = useSettings()
const isLargeType = useLargeType()
const session = useSession()
const notice = useNotice()

if (takeErasedFlag()) notice.show('myData.deleted')

watch(
  () => settings.language,
  // `reloads.ts` deals with a file that does not come.
  (language) => loadLanguage(language).catch(() => undefined),
)

watchEffect(() => {
  const dark = settings.theme === 'auto' ? prefersDark.value : settings.theme === 'dark'
  document.documentElement.dataset.theme = dark ? 'dark' : 'light'
  document.documentElement.classList.toggle('large-type', isLargeType.value)
  document.documentElement.lang = locale.value
  document.title = `${gameTitle(titleGame.value ?? mainGame().name)} · Cardhall`
})
</script>

<template>
  <!-- In place of the screen, whose connections close with it. Someone else may still move in. -->
  <BannedPage v-if="session.isBanned && $route.path !== '/move'" />
  <UnreachablePage v-else-if="!$route.matched.length" />
  <RouterView v-else :key="session.changesElsewhere" />
  <ResumeSheet />
  <NoticeToast />
</template>
