<script setup lang="ts">
import type { Advice, Card } from '../types'
import MoveChip from './MoveChip.vue'
import { explain } from './reasons'

defineProps<{ advice: Advice; offered?: Card }>()
</script>

<template>
  <p class="hint-note paper" data-test="hint">
    <MoveChip :action="advice.action" :offered="offered" />
    <span data-test="reason">{{ explain(advice) }}</span>
  </p>
</template>

<style scoped>
.hint-note {
  --rise: 0.5rem;

  display: flex;
  align-items: center;
  min-height: 3.5rem;
  padding: 0.3125rem 0.5rem;
  border-radius: var(--radius);
  box-shadow:
    0 0 0 2px var(--brass),
    0 0.25rem 1rem rgba(0, 0, 0, 0.5);
  font-size: 0.875rem;
  line-height: 1.25;
  animation: appear 0.18s var(--ease);
}

.hint-note .move-chip {
  flex-direction: column;
  margin-right: 0.5rem;
  padding-right: 0.5rem;
  border-right: 1px solid var(--rule);
  color: var(--accent);
}

.hint-note :deep(.card-row) {
  margin: 0.125rem 0 0;
}

/* Here the note is narrow and has little room to grow, so a long reason runs on under the move. */
@media (orientation: landscape) and (max-height: 520px) {
  .hint-note {
    display: flow-root;
  }

  .hint-note .move-chip {
    float: left;
  }
}
</style>
