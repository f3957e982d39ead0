<script setup lang="ts">
import type { SeatOccupant } from '@/game-kit/seats/names'
import { handRows } from '../settlement/outcome'
import SettledHandRow from '../settlement/SettledHandRow.vue'
import SettlementLedger from '../settlement/SettlementLedger.vue'
import type { Result, Rules, Settlement } from '../types'

defineProps<{ seats: SeatOccupant[]; result: Result; settlement: Settlement; rules: Rules }>()
</script>

<template>
  <div class="result paper" data-test="settlement">
    <SettlementLedger
      :seats="seats"
      :viewer="null"
      :result="result"
      :settlement="settlement"
      :rules="rules"
    />
    <div>
      <SettledHandRow v-for="row in handRows(seats, $props)" :key="row.index" v-bind="row" />
    </div>
  </div>
</template>

<style scoped>
.result {
  display: grid;
  grid-gap: 0.375rem 0.875rem;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
  min-height: 100%;
  padding: 0.5rem;
  border-radius: var(--radius-large);
}

@media (orientation: landscape) {
  .result {
    grid-template-columns: 18rem minmax(0, 1fr);
  }
}
</style>
