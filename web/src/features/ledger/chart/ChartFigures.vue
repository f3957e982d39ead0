<script setup lang="ts">
import { personName, signed } from '@/game-kit/seats/names'
import { dayOf } from '@/shared/ui/dates'
import type { ChartPoint, Standing } from '../api'

defineProps<{ chart: ChartPoint[]; standings: Standing[]; isByRound: boolean }>()

const figure = (total?: number) => (total === undefined ? '' : signed(total))
</script>

<template>
  <div class="figures" role="region" tabindex="0" :aria-label="$t('ledger.chart.title')">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ $t('ledger.chart.after') }}</th>
          <th v-for="{ user } in standings" :key="user.id" scope="col">
            <bdi class="one-line">{{ personName(user) }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ number, at, totals } in chart" :key="number">
          <th scope="row">
            {{ isByRound ? $t('ledger.rounds.number', { n: number }) : dayOf(at) }}
          </th>
          <td v-for="{ user } in standings" :key="user.id">{{ figure(totals[user.id]) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.figures {
  max-height: 20rem;
  border-radius: 0.5rem;
  background: var(--paper-raised);
  overflow: auto;
}

table {
  min-width: 100%;
  border-spacing: 0;
  font-size: 0.9375rem;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

th,
td {
  padding: 0.25rem 0.5rem;
  border-bottom: 1px solid var(--rule);
  text-align: right;
}

th:first-child {
  text-align: left;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--paper-sunk);
}

tbody th {
  color: var(--ink-soft);
  font-weight: 400;
}

bdi {
  display: inline-block;
  max-width: 5rem;
  vertical-align: bottom;
}
</style>
