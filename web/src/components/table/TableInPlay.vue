<script setup lang="ts">
import type { Snapshot } from '@/api/types'
import { gameTitle, type GameClient } from '@/games'
import { useTableScale } from '@/platform/table-scale'
import { useGameTitle } from '@/platform/title'
import TableMenu from '../TableMenu.vue'
import { provideMenuPage } from './pages'
import PausePlaque from './PausePlaque.vue'
import RemarkReader from './RemarkReader.vue'
import SeatRequestPrompt from './SeatRequestPrompt.vue'

const props = defineProps<{ snapshot: Snapshot; game: GameClient }>()
provideMenuPage()
useTableScale()
useGameTitle(props.snapshot.game)
</script>

<template>
  <main class="table felt fill" :data-step="snapshot.step" :data-round="snapshot.round_number">
    <h1 class="for-readers">{{ gameTitle(snapshot.game) }}</h1>
    <SeatRequestPrompt :snapshot="snapshot" />
    <component
      :is="game.board"
      :key="`${snapshot.round_number}/${snapshot.seat}`"
      :snapshot="snapshot"
      :view="snapshot.view"
    />
    <PausePlaque v-if="snapshot.paused && snapshot.status === 'playing'" />
    <RemarkReader :seats="snapshot.seats" />
    <TableMenu :snapshot="snapshot" />
  </main>
</template>

<style scoped>
.table {
  position: fixed;
  overflow: hidden;
  /* Where it is known, this also stops focus from scrolling to the cards behind the rail. */
  overflow: clip;
}
</style>
