<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import { useStopwatch } from '@/game-kit/solo/useStopwatch'
import type { View } from '../types'

const URGENT_SECONDS = 10

const props = defineProps<{ snapshot: Snapshot; view: View }>()

function isUnderWay() {
  const { cards, moves_count, result } = props.view
  return !result && (moves_count > 0 || cards.some(({ face }) => face !== null))
}
const elapsed = useStopwatch(() => props.snapshot, isUnderWay)

const left = computed(() => {
  const { time_limit_seconds: limit, result } = props.view
  if (limit === null) return null
  return result && !result.won ? 0 : Math.max(0, Math.ceil(limit - elapsed.value))
})
</script>

<template>
  <span role="timer" :class="{ urgent: left !== null && left <= URGENT_SECONDS }" data-test="time">
    {{ minutesAndSeconds(left ?? elapsed) }}
  </span>
</template>

<style scoped>
.urgent {
  padding: 0 0.25em;
  border-radius: 0.3em;
  background: var(--cinnabar);
  color: var(--on-cinnabar);
}
</style>
