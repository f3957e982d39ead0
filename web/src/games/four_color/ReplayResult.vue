<script setup lang="ts">
import type { Sitter } from '@/components/seats'
import { remarkOn } from './outcome'
import SettledHandRow from './SettledHandRow.vue'
import SettlementLedger from './SettlementLedger.vue'
import type { Result, Settlement } from './types'

defineProps<{ seats: Sitter[]; result: Result; settlement: Settlement }>()
</script>

<template>
  <div class="result paper" data-test="settlement">
    <SettlementLedger :seats="seats" :viewer="null" :result="result" :settlement="settlement" />
    <div>
      <SettledHandRow
        v-for="(hand, index) in settlement.hands"
        :key="index"
        :seat="seats[index] ?? { user: null }"
        :index="index"
        :hand="hand"
        :remark="remarkOn(index, result, settlement)"
        :is-winner="index === result.winner"
      />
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
