<script lang="ts">
/** So that a clock which is shown later in a turn agrees with the first. */
const deadlines = new WeakMap<object, number>()
</script>

<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'

const props = defineProps<{ clock: NonNullable<Snapshot['clock']> }>()
const secondsLeft = ref(0)

watch(
  () => props.clock,
  (clock, _, onCleanup) => {
    const deadline = deadlines.get(clock) ?? performance.now() + clock.seconds_left * 1000
    deadlines.set(clock, deadline)
    const update = () => {
      secondsLeft.value = Math.max(0, Math.ceil((deadline - performance.now()) / 1000))
    }
    update()
    const timer = setInterval(update, 250)
    onCleanup(() => clearInterval(timer))
  },
  { immediate: true },
)
</script>

<template>
  <span
    class="clock"
    :class="{ urgent: secondsLeft <= 5, long: secondsLeft > 99 }"
    role="timer"
    :aria-label="$t('table.secondsLeft', { n: secondsLeft })"
  >
    {{ secondsLeft }}
  </span>
</template>

<style scoped>
.clock {
  display: flex;
  align-items: center;
  justify-content: center;
  border-radius: 50%;
  background: var(--brass-plate);
  color: var(--on-brass);
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.long {
  font-size: 0.8125rem;
}

.urgent {
  background: var(--cinnabar-plate);
  color: var(--on-cinnabar);
}
</style>
