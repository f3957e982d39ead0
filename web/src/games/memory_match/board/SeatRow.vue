<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import SeatPlate from '@/game-kit/seats/SeatPlate.vue'
import RemarkBubble from '@/game-kit/remarks/RemarkBubble.vue'
import type { View } from '../types'

defineProps<{ snapshot: Snapshot; view: View }>()
</script>

<template>
  <ul class="seats" :class="{ opening: snapshot.round_number === 1 }">
    <li v-for="(seat, index) in snapshot.seats" :key="index" :data-seat="index">
      <SeatPlate
        :seat="seat"
        :index="index"
        :is-on-turn="index === view.current_player_index && !view.result"
        :clock="snapshot.clock"
      >
        <template #aside>
          <span class="for-readers">{{ $t('memory_match.found') }}</span>
          <b class="found" data-test="found">{{ view.scores[index] }}</b>
        </template>
      </SeatPlate>
      <RemarkBubble :seat="index" />
    </li>
  </ul>
</template>

<style scoped>
.seats {
  display: grid;
  grid-gap: 0.4375rem;
  grid-template-columns: repeat(auto-fit, minmax(8.25rem, 1fr));
}

li {
  position: relative;
  min-width: 0;
}

/* Until a round is over, the running total would only be a nought beside the real score. */
.opening :deep(.figures) {
  display: none;
}

.found {
  flex: none;
  min-width: 1.75rem;
  margin-left: 0.25rem;
  border-radius: 0.375rem;
  background: #c9efcb;
  color: #12472d;
  font-size: 1.125rem;
  line-height: 1.875rem;
  text-align: center;
}
</style>
