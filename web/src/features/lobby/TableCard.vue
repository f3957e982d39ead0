<script setup lang="ts">
import { computed } from 'vue'
import type { TableSummary } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { glazeOf, seatName } from '@/game-kit/seats/names'
import { tableName } from '@/game-kit/table/table-name'
import TableTerms from '@/game-kit/table/TableTerms.vue'

/** In a circle, whose tables all have one name, `title` and `status` say more than the usual. */
const props = defineProps<{ table: TableSummary; title?: string; status?: string }>()
const freeSeats = computed(() => props.table.seats.filter((seat) => !seat.taken).length)
</script>

<template>
  <RouterLink :to="`/t/${table.id}`" class="table-card paper" data-test="table">
    <div class="heading">
      <h3 class="one-line" dir="auto">
        {{ title || tableName(table) || $t(table.locked ? 'lobby.lockedTable' : 'lobby.unnamed') }}
      </h3>
      <span v-if="status" class="status">{{ status }}</span>
      <span v-else-if="table.status === 'playing'" class="status">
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
        <SeatAvatar
          v-if="seat.user"
          :user="seat.user"
          :index="table.circle_id && !seat.user.is_bot ? glazeOf(seat.user) : index"
        />
        <span v-else-if="seat.taken" class="unnamed" data-test="taken"
          ><AppIcon name="person"
        /></span>
        <span v-else class="vacant" />
        <bdi v-if="seat.user" class="one-line">{{ seatName(seat, index) }}</bdi>
        <span v-else class="for-readers">{{
          $t(seat.taken ? 'lobby.taken' : 'table.emptySeat')
        }}</span>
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
  max-width: 62%;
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

.vacant,
.unnamed {
  width: 1.7em;
  height: 1.7em;
  border-radius: 50%;
}

.vacant {
  border: 1px dashed var(--ink-soft);
}

.unnamed {
  display: grid;
  place-items: center;
  background: var(--ink-soft);
  color: var(--paper);
}

bdi {
  max-width: 100%;
  font-size: 0.8125rem;
}
</style>
