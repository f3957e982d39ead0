<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import type { Outcome } from '../outcome'
import type { Names } from '../types'
import { fieldsOf, shareOf } from '../values/shapes'
import ValueView from '../values/ValueView.vue'

defineProps<{ outcome: Outcome; names: Names }>()
</script>

<template>
  <div class="facts on-paper">
    <table v-if="outcome.atSeats.length">
      <thead>
        <tr>
          <th scope="col">{{ $t('table.player') }}</th>
          <th v-for="[name] in outcome.atSeats" :key="name" scope="col">{{ names.field(name) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(who, seat) in names.seats"
          :key="seat"
          :class="{ won: outcome.winners.includes(seat) }"
        >
          <th scope="row">
            <span class="who">
              <span class="one-line">{{ who }}</span>
              <AppIcon v-if="outcome.winners.includes(seat)" name="crown" />
            </span>
          </th>
          <td v-for="[name, values] in outcome.atSeats" :key="name">
            <ValueView :shape="shareOf(name, values[seat] ?? null, names)" />
          </td>
        </tr>
      </tbody>
    </table>
    <ValueView
      v-if="outcome.rest.length"
      class="rest"
      :shape="{ kind: 'fields', fields: fieldsOf(outcome.rest, names) }"
    />
  </div>
</template>

<style scoped src="../values/surfaces.css"></style>

<style scoped>
table {
  --justify: flex-end;

  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 0.125rem 0.5rem;
  font-weight: 400;
  text-align: right;
}

th:first-child {
  text-align: left;
}

thead th {
  color: var(--ink-soft);
  font-size: 0.8125rem;
}

tbody tr {
  border-top: 1px solid var(--rule);
}

.won {
  background: var(--paper-raised);
}

.won th {
  font-weight: 700;
}

.who {
  display: flex;
  align-items: center;
  max-width: 9rem;
}

.icon {
  margin-left: 0.25rem;
  color: var(--gain);
  font-size: 0.8125rem;
}

.rest {
  padding: 0.125rem 0.5rem;
}

table + .rest {
  border-top: 1px solid var(--rule);
}
</style>
