<script setup lang="ts">
import { signed } from '../seats/names'

defineProps<{ points: number }>()
</script>

<template>
  <b :class="{ gain: points > 0, loss: points < 0 }">{{ signed(points) }}</b>
</template>

<style scoped>
b {
  font-variant-numeric: tabular-nums;
}

.gain {
  color: var(--gain);
}

.loss {
  color: var(--loss);
}
</style>
