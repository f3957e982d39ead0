<script setup lang="ts">
import { computed } from 'vue'
import type { TableSummary } from '@/api/types'
import SeatAvatar from '../SeatAvatar.vue'
import { seatName } from '../seats'
import { tableName } from '../table-name'
import TableTerms from '../TableTerms.vue'

const props = defineProps<{ table: TableSummary }>()
const freeSeats = computed(() => props.table.seats.filter((seat) => !seat.user).length)
</script>

<template>
  <RouterLink :to="`/t/${table.id}`" class="table-card paper" data-test="table">
    <div class="heading">
      <h3 class="one-line" dir="auto">{{ tableName(table) || $t('lobby.unnamed') }}</h3>
      <span v-if="table.status === 'playing'" class="status">
        {{ $t('lobby.playing', { n: table.round_number }) }}
      </span>
      <span v-else-if="freeSeats" class="status inviting">{{
        $t('lobby.seatsFree', freeSeats)
      }}</span>
      <span v-else class="status">{{ $t('lobby.full') }}</span>
    </div>
    <TableTerms :table="table" />
    <ul class="seats">
      <li v-for="(seat, index) in table.seats" :key="index">
        <SeatAvatar v-if="seat.user" :user="seat.user" :index="index" />
        <span v-else class="vacant" />
        <bdi :class="seat.user ? 'one-line' : 'for-readers'">{{ seatName(seat, index) }}</bdi>
      </li>
    </ul>
  </RouterLink>
</template>

<style scoped>
.table-card {
  --focus: var(--brass-bright);

  display: block;
  padding: 0.75rem 0.875rem 0.625rem;
  border-radius: var(--radius);
  box-shadow:
    inset 0 0 0 1px var(--rule),
    0 0.25rem 0.875rem rgba(0, 0, 0, 0.3);
}

.heading {
  display: flex;
  align-items: center;
}

h3 {
  flex: 1;
  font-size: 1.1875rem;
  line-height: 1.5;
  text-align: left;
}

.status {
  max-width: 55%;
  margin-left: 0.5rem;
  padding: 0.125rem 0.625rem;
  border-radius: 1rem;
  background: var(--paper-sunk);
  font-size: 0.875rem;
  font-weight: 600;
}

.inviting {
  background: var(--accent);
  color: var(--on-accent);
}

.terms {
  color: var(--ink-soft);
}

.seats {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(auto-fit, minmax(17%, 1fr));
  margin-top: 0.5rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--rule);
  list-style: none;
}

.seats li {
  position: relative;
  align-content: start;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  font-size: 1.25rem;
}

.vacant {
  width: 1.7em;
  height: 1.7em;
  border: 1px dashed var(--ink-soft);
  border-radius: 50%;
}

bdi {
  max-width: 100%;
  font-size: 0.8125rem;
}
</style>
