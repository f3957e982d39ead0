<script setup lang="ts">
import { computed } from 'vue'
import type { FormerPlayer, Seat } from '@/shared/api/types'
import SeatAvatar from '../seats/SeatAvatar.vue'
import { seatName } from '../seats/names'
import SignedPoints from './SignedPoints.vue'

const props = withDefaults(
  defineProps<{ seats: Pick<Seat, 'user' | 'score'>[]; formerPlayers?: FormerPlayer[] }>(),
  { formerPlayers: () => [] },
)

/** Equal scores share a place. */
const standings = computed(() => {
  const all = [
    ...props.seats.map((seat, index) => ({ seat, index, lastRound: 0 })),
    ...props.formerPlayers.map((seat) => ({
      seat,
      index: seat.seat_index,
      lastRound: seat.last_round,
    })),
  ]
  const placeOf = (score: number) => 1 + all.filter(({ seat }) => seat.score > score).length
  return all
    .map((row, key) => ({ ...row, key, place: placeOf(row.seat.score) }))
    .sort((a, b) => a.place - b.place)
})
</script>

<template>
  <ol class="standings" data-test="standings">
    <li
      v-for="{ seat, index, lastRound, key, place } in standings"
      :key="key"
      :class="{ first: place === 1 }"
    >
      <span class="place">{{ place }}</span>
      <SeatAvatar :seat="seat" :index="index" />
      <span class="who">
        <bdi class="name one-line">{{ seatName(seat, index) }}</bdi>
        <small v-if="lastRound">{{ $t('table.untilRound', { n: lastRound }) }}</small>
      </span>
      <SignedPoints :points="seat.score" />
      <slot :index="index" />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: grid;
  grid-gap: 0.625rem;
  grid-template-columns: 1.25rem auto minmax(0, 1fr) auto;
  align-items: center;
  padding: 0.5rem 0.75rem;
  border-radius: var(--radius);
  font-size: 1.25rem;
}

.first {
  background: var(--paper-raised);
  box-shadow: inset 0 0 0 1px var(--brass);
}

.first + .first {
  margin-top: 0.25rem;
}

.place {
  color: var(--ink-soft);
  font-family: var(--font-brush);
  text-align: center;
}

.who {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

small {
  color: var(--ink-soft);
  font-size: 0.8125rem;
  line-height: 1.2;
}

.name {
  font-size: 1rem;
  text-align: left;
}
</style>
