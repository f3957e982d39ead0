<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import IconButton from '@/shared/ui/IconButton.vue'

const props = defineProps<{ last: number }>()
const index = defineModel<number>({ required: true })

const STEPS = { first: -Infinity, previous: -1, next: 1, last: Infinity } as const
const KEYS: Partial<Record<string, number>> = {
  Home: STEPS.first,
  ArrowLeft: STEPS.previous,
  ArrowRight: STEPS.next,
  End: STEPS.last,
}

const after = (steps: number) => Math.max(0, Math.min(index.value + steps, props.last))

function followKey(event: KeyboardEvent) {
  const steps = KEYS[event.key]
  const isInSheet = (event.target as Element).closest('[role=dialog]')
  if (!steps || isInSheet || event.altKey || event.metaKey) return
  event.preventDefault()
  index.value = after(steps)
}

useEventListener('keydown', followKey)
</script>

<template>
  <div class="controls" data-fast-taps>
    <div class="track">
      <input
        v-model.number="index"
        type="range"
        :max="last"
        :aria-label="$t('replay.position')"
        :style="{ '--done': `${(100 * index) / last}%` }"
      />
      <span data-test="position">{{ index }}/{{ last }}</span>
    </div>
    <div class="steps">
      <!-- Never `disabled`, which would drop the keyboard's focus at either end. -->
      <IconButton
        v-for="(steps, name) in STEPS"
        :key="name"
        :class="name"
        :icon="name"
        :label="$t(`replay.${name}`)"
        :aria-disabled="after(steps) === index"
        @click="index = after(steps)"
      />
    </div>
  </div>
</template>

<style scoped>
.controls,
.track,
.steps {
  display: flex;
  align-items: center;
}

.controls {
  flex-wrap: wrap;
  justify-content: center;
}

.track {
  flex: 100 1 16rem;
  padding: 0 0.5rem;
}

.track span {
  min-width: 4.25rem;
  color: var(--on-felt-soft);
  font-size: 0.875rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

input {
  flex: 1;
  min-width: 0;
  height: 40px;
  margin: 0;
  background: linear-gradient(90deg, var(--brass) var(--done), rgba(255, 255, 255, 0.22) 0) center /
    100% 0.3125rem no-repeat;
  cursor: pointer;
  -webkit-appearance: none;
  appearance: none;
}

input::-webkit-slider-thumb {
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 50%;
  background: var(--brass-plate);
  box-shadow: 0 1px 0.25rem rgba(0, 0, 0, 0.6);
  -webkit-appearance: none;
}

input::-moz-range-thumb {
  width: 1.5rem;
  height: 1.5rem;
  border: 0;
  border-radius: 50%;
  background: var(--brass);
}

.steps {
  flex: 1 1 17rem;
}

.steps .icon-button {
  flex: 1;
  min-width: 40px;
  height: max(40px, 2.75rem);
  margin: 0 0.1875rem;
  border-radius: var(--radius);
  box-shadow: inset 0 0 0 1px var(--brass-line);
  color: var(--brass);
  font-size: 1.25rem;
}

.steps .previous,
.steps .next {
  flex: 2;
  background: var(--brass-plate);
  color: var(--on-brass);
}

.steps [aria-disabled='true'] {
  opacity: 0.35;
}
</style>
