<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { computed, reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import type { SoloClient } from '@/game-kit/contract'
import { gameTitle } from '@/game-kit/registry'
import { provideLocalGame } from '@/game-kit/solo/local-game'
import type { SavedTable } from '@/game-kit/solo/saved-tables'
import { outbox } from '@/game-kit/solo/outbox'
import { provideTableSession } from '@/game-kit/table/session'
import { useBoardHost } from '@/game-kit/table/useBoardHost'
import { useGameTitle } from '@/game-kit/title'
import PauseBanner from '@/features/table/PauseBanner.vue'
import { stateOf } from './sending'
import SoloMenu from './SoloMenu.vue'
import { useLocalTable } from './useLocalTable'
import { usePreloading } from './usePreloading'

const props = defineProps<{ table: SavedTable; client: SoloClient }>()
const emit = defineEmits<{ gone: [] }>()
const { t } = useI18n()

const local = useLocalTable(props.table, props.client)
const { snapshot, isStored } = local
const round = computed(() => local.table.value.round)

const resultNote = computed(() => {
  const unsent = outbox.get(round.value.id)
  const state = round.value.isDropped ? 'dropped' : unsent ? stateOf(unsent) : 'sent'
  const sentence = t(`solo.states.${state}`)
  // A small screen has no room for both the trouble and who timed the game.
  return state === 'sent' || state === 'waiting'
    ? t('solo.resultNote', { state: sentence })
    : sentence
})
const config = computed(() => round.value.config)

provideTableSession(local.session)
provideLocalGame(
  reactive({
    config,
    deckId: props.table.deckId,
    resultNote,
    deal: local.deal,
    endPause: local.endPause,
  }),
)
useBoardHost()
useGameTitle(props.table.game)
usePreloading(props.table.game)
whenever(local.isGone, () => emit('gone'))
</script>

<template>
  <main class="table felt fill" :data-step="snapshot.step" :data-round="snapshot.round_number">
    <h1 class="for-readers">{{ gameTitle(snapshot.game) }}</h1>
    <component :is="client.board" :key="round.id" :snapshot="snapshot" :view="snapshot.view" />
    <PauseBanner v-if="snapshot.paused" :is-shared="false" />
    <SoloMenu :snapshot="snapshot" :round="round" :guide="client.guide" :is-stored="isStored" />
  </main>
</template>

<style scoped src="@/features/table/table.css"></style>
