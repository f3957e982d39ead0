<script setup lang="ts">
import { computed } from 'vue'
import { seatName, type SeatOccupant } from '@/game-kit/seats/names'
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { hasSidePayments } from './outcome'
import PaymentSum from './PaymentSum.vue'
import type { Result, Rules, Settlement } from '../types'
import { keyUnder } from '../words'

/** Seats with no `score`, as in a replay, get no column of totals. */
const props = defineProps<{
  seats: (SeatOccupant & { score?: number })[]
  viewer: number | null
  result: Result
  settlement: Settlement
  rules: Rules
}>()

const hasTotals = computed(() => props.seats[0]?.score !== undefined)
const losersSettle = computed(() =>
  hasSidePayments(props.rules, props.result.winner, props.result.deltas.length),
)
const columns = computed(() => [
  ...(losersSettle.value ? ['win', 'side'] : []),
  'change',
  ...(hasTotals.value ? ['total'] : []),
])
</script>

<template>
  <div class="ledger">
    <PaymentSum
      v-if="result.winner !== null"
      :result="result"
      :settlement="settlement"
      :rules-name="rules.name"
    />
    <p v-else-if="settlement.stuck_seat !== null" class="caution">
      {{ $t('four_color.result.stuckNote', { n: settlement.payment }) }}
    </p>
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span class="for-readers">{{ $t('table.player') }}</span>
          </th>
          <th v-for="column in columns" :key="column" scope="col">
            {{ $t(keyUnder(rules.name, `result.columns.${column}`)) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(hand, index) in settlement.hands"
          :key="index"
          :class="{ mine: index === viewer }"
          :data-test="`ledger-${index}`"
        >
          <th scope="row" class="one-line" dir="auto">{{ seatName(seats[index], index) }}</th>
          <template v-if="losersSettle">
            <td class="part"><SignedPoints :points="hand.win_change" /></td>
            <td class="part"><SignedPoints :points="hand.side_change" /></td>
          </template>
          <td><SignedPoints :points="result.deltas[index] ?? 0" /></td>
          <td v-if="hasTotals"><SignedPoints :points="seats[index]?.score ?? 0" /></td>
        </tr>
      </tbody>
    </table>
    <p v-if="losersSettle" class="note">{{ $t(keyUnder(rules.name, 'result.sideNote')) }}</p>
  </div>
</template>

<style scoped>
thead,
.note {
  color: var(--ink-soft);
  font-size: 0.75rem;
}

.caution {
  margin-bottom: 0.25rem;
  font-size: 0.875rem;
}

table {
  width: 100%;
  border-spacing: 0;
  table-layout: fixed;
  font-size: 0.9375rem;
}

th,
td {
  position: relative;
  padding: 0.0625rem 0.375rem 0.0625rem 0;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}

th:first-child {
  width: 30%;
  padding-left: 0.375rem;
  font-size: 0.8125rem;
  text-align: left;
}

.part b {
  color: var(--ink-soft);
  font-size: 0.8125rem;
  font-weight: 400;
}

.mine > * {
  background: var(--paper-sunk);
}

.mine > :first-child {
  border-radius: 0.375rem 0 0 0.375rem;
  font-weight: 700;
}

.mine > :last-child {
  border-radius: 0 0.375rem 0.375rem 0;
}

.note {
  padding: 0.25rem 0.375rem 0;
  line-height: 1.25;
}

/* Four columns of figures leave no more width than this. */
.large-type table {
  --larger: 0.1875rem;
}

.large-type th:first-child {
  width: 28%;
}

.large-type thead th:nth-last-child(-n + 2) {
  width: 20%;
}

@media (orientation: landscape) and (min-height: 521px) {
  th,
  td {
    padding-top: 0.4375rem;
    padding-bottom: 0.4375rem;
  }
}
</style>
