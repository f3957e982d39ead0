<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import RoundEndActions from '@/game-kit/results/RoundEndActions.vue'
import ChatButton from '@/game-kit/remarks/ChatButton.vue'
import ResultCard from '@/game-kit/results/ResultCard.vue'
import type { Outcome } from '../outcome'
import type { Names } from '../types'
import ResultFacts from './ResultFacts.vue'
import { vScrollCue } from './scroll-cue'

defineProps<{ snapshot: Snapshot; outcome: Outcome; names: Names }>()
</script>

<template>
  <ResultCard :seal="outcome.winners.length ? 'crown' : 'flag'" :title="outcome.headline">
    <template #tools><ChatButton /></template>
    <ResultFacts
      v-if="outcome.atSeats.length || outcome.rest.length"
      v-scroll-cue
      :outcome="outcome"
      :names="names"
      role="group"
      tabindex="0"
      :aria-label="$t('generic.result')"
    />
    <RoundEndActions :snapshot="snapshot" />
  </ResultCard>
</template>

<style scoped>
.result {
  z-index: 12;
}

.result :deep(header) {
  min-height: var(--touch);
}

.result :deep(h2) {
  white-space: normal;
  word-break: break-word;
}

.facts {
  position: relative;
  max-height: max(9.5rem, var(--screen-height) * 0.26);
  overflow: auto;
}

.result :deep(.marks) {
  flex-wrap: wrap;
  max-width: 50%;
}

/* The seats are still in sight, and show remarks themselves. */
.result :deep(.bubble) {
  display: none;
}
</style>
