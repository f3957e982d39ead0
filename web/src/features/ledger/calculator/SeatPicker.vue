<script setup lang="ts">
import { computed } from 'vue'
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { personName } from '@/game-kit/seats/names'
import type { Circle } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AddRelative from '../entry/AddRelative.vue'

const props = defineProps<{ circle: Circle; count: number; scores?: { points: number }[] }>()
/** The id of the member at each seat, or an empty string. */
const seatIds = defineModel<string[]>({ required: true })

const shown = computed(() =>
  Array.from({ length: props.count }, (_, seat) => seatIds.value[seat] ?? '').map((id) =>
    props.circle.members.some(({ user }) => user.id === id) ? id : '',
  ),
)

/** Someone who sat elsewhere changes places with whoever sat here. */
function seatAt(place: number, userId: string) {
  seatIds.value = shown.value.map((id, seat) => {
    if (seat === place) return userId
    return id === userId ? (shown.value[place] ?? '') : id
  })
}
</script>

<template>
  <fieldset>
    <legend>{{ $t('ledger.seats.title') }}</legend>
    <div v-for="(id, seat) in shown" :key="seat" class="seat">
      <span class="number" aria-hidden="true">{{ seat + 1 }}</span>
      <div class="choice">
        <select
          class="text-input"
          :value="id"
          :aria-label="$t('ledger.seats.number', { n: seat + 1 })"
          @change="seatAt(seat, ($event.target as HTMLSelectElement).value)"
        >
          <option value="" disabled>{{ $t('ledger.seats.choose') }}</option>
          <option v-for="{ user } in circle.members" :key="user.id" :value="user.id" dir="auto">
            {{ personName(user) }}
          </option>
        </select>
        <AppIcon name="next" />
      </div>
      <SignedPoints v-if="scores" :points="scores[seat]?.points ?? 0" />
    </div>
    <AddRelative
      :circle="circle"
      @added="shown.includes('') && seatAt(shown.indexOf(''), $event)"
    />
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  padding: 0;
  font-family: var(--font-heading);
  font-size: 1.0625rem;
  font-weight: 700;
}

.seat {
  display: flex;
  align-items: center;
  margin-top: 0.375rem;
  font-size: 1.25rem;
}

.number {
  width: 1.375rem;
  color: var(--ink-soft);
  font-family: var(--font-brush);
}

.choice {
  position: relative;
  display: flex;
  flex: 1;
  align-items: center;
  min-width: 0;
}

select {
  padding-right: 1.75rem;
  color: var(--ink);
  text-overflow: ellipsis;
}

.icon {
  position: absolute;
  right: 0.5rem;
  font-size: 0.75rem;
  transform: rotate(90deg);
  pointer-events: none;
}

b {
  min-width: 3.25rem;
  text-align: right;
}
</style>
