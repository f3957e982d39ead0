<script setup lang="ts">
import { computed } from 'vue'
import { emsOf } from '../board/fit/text-width'
import type { Advice, Card } from '../types'
import MoveChip from './MoveChip.vue'
import { explain } from './reasons'

const props = defineProps<{ rules: string; advice: Advice; offered?: Card }>()
const reason = computed(() => explain(props.advice, props.rules))
</script>

<template>
  <p class="hint-note paper" :style="{ '--ems': emsOf(reason) }" data-test="hint">
    <MoveChip :rules="rules" :action="advice.action" :offered="offered" />
    <span data-test="reason">{{ reason }}</span>
  </p>
</template>

<style scoped>
.hint-note {
  --rise: 0.5rem;

  display: flex;
  align-items: center;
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
  margin-right: 0.5rem;
  padding-right: 0.5rem;
  border-right: 1px solid var(--rule);
  color: var(--accent);
}

/* On a phone the note takes its room from the table, so the reason runs on from the move. */
@media (max-width: 599px), (max-height: 520px) {
  .hint-note {
    display: block;
    padding: 0.1875rem 0.5rem;
    line-height: 1.2;
  }

  .hint-note .move-chip {
    display: inline-flex;
    margin-right: 0.375rem;
    padding-right: 0.375rem;
  }

  .hint-note .move-chip :deep(.card) {
    --card-width: calc(var(--unit) * 0.875);
    --card-zoom: var(--text-zoom);
  }

  /* A long reason grows only as far as about three lines allow. */
  .large-type .hint-note {
    --larger: clamp(0px, var(--three-lines, 56rem) / (var(--ems) + 8) - 0.875rem, 0.25rem);
  }
}

@media (orientation: landscape) and (max-height: 520px) {
  .hint-note {
    --three-lines: 44rem;
  }
}
</style>
