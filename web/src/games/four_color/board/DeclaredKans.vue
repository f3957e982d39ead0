<script setup lang="ts">
import { keyUnder } from '../words'

defineProps<{ count: number; rules: string }>()
</script>

<template>
  <span
    class="declared"
    role="img"
    :aria-label="$t(keyUnder(rules, 'declared'), { n: count })"
    data-test="declared"
  >
    {{ $t(keyUnder(rules, 'groups.kan')) }}<b>{{ count }}</b>
  </span>
</template>

<style scoped>
.declared {
  flex: none;
  align-self: center;
  width: calc(var(--card-width) * 3);
  border-radius: 0.25rem;
  background: var(--card-back);
  box-shadow: inset 0 0 0 1px var(--brass-dull);
  color: var(--on-felt);
  font-size: calc(var(--card-width) * 0.72 / var(--text-zoom));
  font-weight: 400;
  line-height: 1.5;
  text-align: center;
  white-space: nowrap;
}

b {
  margin-left: 0.25em;
  color: var(--brass-bright);
}
</style>
