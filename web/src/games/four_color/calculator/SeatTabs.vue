<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import { cardsAt, WINNING_COUNT, type Sheet } from './sheet'

defineProps<{ sheet: Sheet; names: string[] }>()
const chosen = defineModel<number>({ required: true })
</script>

<template>
  <div class="tabs" role="group" :aria-label="$t('calculator.whose')">
    <button
      v-for="(name, seat) in names"
      :key="seat"
      type="button"
      :class="{ paper: seat === chosen }"
      :aria-pressed="seat === chosen"
      :data-test="`seat-${seat}`"
      @click="chosen = seat"
    >
      <bdi class="one-line">{{ name }}</bdi>
      <span v-if="seat === sheet.winner" class="count" aria-live="polite">
        <AppIcon name="crown" />
        <span class="for-readers">{{ $t('calculator.winner') }}</span>
        {{ cardsAt(sheet, seat).length }}/{{ WINNING_COUNT }}
      </span>
      <span v-else-if="seat === sheet.stuck" class="count" aria-live="polite">
        <AppIcon name="flag" /> {{ $t('four_color.result.stuck') }}
      </span>
      <span v-else class="count" aria-live="polite">
        {{ $t('calculator.count', cardsAt(sheet, seat).length) }}
      </span>
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: grid;
  grid-area: seats;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-gap: 0.125rem;
}

button {
  display: flex;
  flex-direction: column;
  justify-content: space-around;
  min-height: var(--touch);
  padding: 0.25rem;
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--felt-well);
  color: var(--on-felt);
  font-size: 0.9375rem;
  line-height: 1.25;
}

button.paper {
  background: var(--paper);
  color: var(--ink);
  font-weight: 700;
}

.count {
  position: relative;
  font-size: 0.875rem;
  font-variant-numeric: tabular-nums;
}

.icon {
  margin-top: -0.2em;
  font-size: 0.8125rem;
}
</style>
