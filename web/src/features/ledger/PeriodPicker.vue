<script setup lang="ts">
import { computed } from 'vue'
import IconButton from '@/shared/ui/IconButton.vue'
import { PERIODS, type Selection } from './api'

/** `last` is the number of the latest evening or season, whichever is selected. */
const props = defineProps<{ selection: Selection; last: number; title: string; dates: string }>()
const emit = defineEmits<{ select: [selection: Selection] }>()

const number = computed(() => props.selection.number ?? props.last)
const hasOthers = computed(() => props.selection.period !== 'all' && props.last > 1)

/** The latest goes without its number, so that the page follows when a new one begins. */
function step(by: number) {
  const next = number.value + by
  emit('select', { period: props.selection.period, number: next < props.last ? next : undefined })
}
</script>

<template>
  <div class="periods" role="group" :aria-label="$t('ledger.period')">
    <button
      v-for="period in PERIODS"
      :key="period"
      type="button"
      :aria-pressed="period === selection.period"
      :data-test="`period-${period}`"
      @click="$emit('select', { period })"
    >
      {{ $t(`ledger.periods.${period}`) }}
    </button>
  </div>
  <div class="stepper" data-fast-taps>
    <IconButton
      v-if="hasOthers"
      icon="previous"
      :label="$t(`ledger.earlier.${selection.period}`)"
      :disabled="number <= 1"
      @click="step(-1)"
    />
    <div aria-live="polite">
      <h2>
        <bdi>{{ title }}</bdi>
      </h2>
      <p class="small-print">{{ dates || '\u00a0' }}</p>
    </div>
    <IconButton
      v-if="hasOthers"
      icon="next"
      :label="$t(`ledger.later.${selection.period}`)"
      :disabled="number >= last"
      @click="step(1)"
    />
  </div>
</template>

<style scoped>
.periods {
  display: flex;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--paper-sunk);
  box-shadow: inset 0 1px 2px rgba(0, 0, 0, 0.14);
}

.periods button {
  flex: 1 1 auto;
  min-height: var(--touch);
  padding: 0 0.25rem;
  border-radius: calc(var(--radius) - 2px);
  font-size: 1rem;
  font-weight: 600;
  line-height: 1.15;
}

.large-type .periods {
  --larger: 0.0625rem;
}

[aria-pressed='true'] {
  background: var(--accent);
  box-shadow: 0 1px 3px rgba(0, 0, 0, 0.3);
  color: var(--on-accent);
}

.stepper {
  display: flex;
  align-items: flex-start;
  text-align: center;
}

.stepper > div {
  flex: 1;
  min-width: 0;
}

.icon-button {
  background: var(--paper-sunk);
}

h2 {
  font-size: 1.25rem;
  overflow-wrap: break-word;
}
</style>
