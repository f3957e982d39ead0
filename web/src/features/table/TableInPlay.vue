<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import type { GameClient } from '@/game-kit/contract'
import { gameTitle } from '@/game-kit/registry'
import { useGameTitle } from '@/game-kit/title'
import BotRequestPrompt from './BotRequestPrompt.vue'
import TableMenu from './menu/TableMenu.vue'
import { isMultiplayer } from '@/game-kit/table/roles'
import { useBoardHost } from '@/game-kit/table/useBoardHost'
import TableNews from './news/TableNews.vue'
import { useLiveWatchers } from './people/live-watchers'
import { useSkipping } from './pace/useSkipping'
import PauseBanner from './PauseBanner.vue'
import SeatRequestPrompt from './SeatRequestPrompt.vue'

const props = defineProps<{ snapshot: Snapshot; game: GameClient }>()
useBoardHost()
useLiveWatchers(() => props.snapshot)
useGameTitle(props.snapshot.game)
const { isOffered, isWaiting, skip, skipIfOnTable } = useSkipping(() => props.snapshot)
</script>

<template>
  <main
    class="table felt fill"
    :data-step="snapshot.step"
    :data-round="snapshot.round_number"
    @click="skipIfOnTable"
  >
    <h1 class="for-readers">{{ gameTitle(snapshot.game) }}</h1>
    <div class="seat-matters">
      <component :is="game.tableNotice" v-if="game.tableNotice" :snapshot="snapshot" />
      <SeatRequestPrompt :snapshot="snapshot" />
      <BotRequestPrompt :snapshot="snapshot" />
      <TableNews :snapshot="snapshot" />
    </div>
    <component
      :is="game.board"
      :key="`${snapshot.round_number}/${snapshot.seat}`"
      :snapshot="snapshot"
      :view="snapshot.view"
    />
    <!-- A screen reader cannot tap the felt. It takes no focus, since a keyboard has S. -->
    <span
      v-if="isOffered"
      role="button"
      class="for-readers"
      aria-keyshortcuts="S"
      :aria-disabled="!isWaiting"
      @click="skip"
    >
      {{ $t('pace.skip') }}
    </span>
    <PauseBanner
      v-if="snapshot.paused && snapshot.status === 'playing'"
      :is-shared="isMultiplayer(snapshot)"
    />
    <TableMenu :snapshot="snapshot" />
  </main>
</template>

<style scoped src="./table.css"></style>

<style scoped>
.seat-matters {
  position: absolute;
  z-index: 25;
  top: calc(0.25rem + env(safe-area-inset-top));
  right: 0.5rem;
  left: 0.5rem;
  display: grid;
  grid-gap: 0.25rem;
  grid-template-columns: minmax(0, 1fr);
  max-width: 34rem;
  margin: 0 auto;
  pointer-events: none;
}
</style>
