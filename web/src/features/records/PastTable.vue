<script setup lang="ts">
import { computed } from 'vue'
import { fullMomentOf } from '@/shared/ui/dates'
import type { TableSummary } from '@/shared/api/types'
import { gameTitle } from '@/game-kit/registry'
import AppIcon from '@/shared/ui/AppIcon.vue'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { seatName } from '@/game-kit/seats/names'
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { tableName } from '@/game-kit/table/table-name'

const props = defineProps<{ table: TableSummary }>()

const players = computed(() => [
  ...props.table.seats.map((seat, seat_index) => ({ ...seat, seat_index })),
  ...props.table.former_players,
])

const date = computed(() => fullMomentOf(props.table.created_at))
</script>

<template>
  <RouterLink class="past paper paper-card" :to="`/t/${table.id}/rounds`" data-test="past-table">
    <div class="heading">
      <h2 class="one-line">
        <bdi>{{ tableName(table) || gameTitle(table.game) }}</bdi>
      </h2>
      <span v-if="table.status === 'playing'" class="live">{{ $t('records.inPlay') }}</span>
      <AppIcon name="next" />
    </div>
    <p class="small-print">{{ date }} · {{ $t('records.roundCount', table.round_number) }}</p>
    <ul>
      <li v-for="(seat, index) in players" :key="index">
        <SeatAvatar :seat="seat" :index="seat.seat_index" />
        <bdi class="one-line">{{ seatName(seat, seat.seat_index) }}</bdi>
        <SignedPoints :points="seat.score" />
      </li>
    </ul>
  </RouterLink>
</template>

<style scoped>
.past {
  --focus: #fff;

  display: block;
  color: var(--ink);
}

.heading {
  display: flex;
  align-items: center;
}

h2 {
  flex: 1;
  font-size: 1.1875rem;
}

.live {
  flex: none;
  margin: 0 0.25rem;
  padding: 0 0.5rem;
  border-radius: 0.625rem;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 0.8125rem;
}

ul {
  display: grid;
  grid-gap: 0.25rem;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  margin-top: 0.625rem;
  padding-top: 0.625rem;
  border-top: 1px solid var(--rule);
}

li {
  display: grid;
  justify-items: center;
  font-size: 1.125rem;
}

li bdi {
  max-width: 100%;
  margin-top: 0.125rem;
  font-size: 0.8125rem;
}
</style>
