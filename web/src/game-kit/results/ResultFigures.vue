<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useLocalGame } from '../solo/local-game'

/** The default slot has the figures: each a `div` with its `dt` and `dd`. */
defineProps<{ best?: string; isNewBest?: boolean }>()
const local = useLocalGame()
</script>

<template>
  <div class="spaced">
    <dl><slot /></dl>
    <p v-if="best" class="best" :class="{ fresh: isNewBest }" data-test="best">
      <AppIcon name="crown" />
      {{ best }}
    </p>
    <slot name="note" />
    <p v-if="local" class="small-print" data-test="sending">{{ local.resultNote }}</p>
  </div>
</template>

<style scoped>
.spaced {
  grid-gap: 0.375rem;
  text-align: center;
}

dl {
  display: flex;
  padding: 0.375rem 0;
  border-radius: var(--radius);
  background: var(--paper-sunk);
}

dl :slotted(div) {
  flex: 1;
}

dl :slotted(div + div) {
  border-left: 1px solid var(--rule);
}

:slotted(dt) {
  color: var(--ink-soft);
  font-size: 0.875rem;
}

:slotted(dd) {
  font-size: 2rem;
  font-weight: 700;
  line-height: 1.1;
}

.best {
  padding: 0.25rem;
  border-radius: var(--radius);
  font-weight: 600;
}

.fresh {
  background: var(--brass-plate);
  color: var(--on-brass);
}

.small-print,
:slotted(.small-print) {
  font-size: 0.875rem;
}
</style>
