<script setup lang="ts">
defineProps<{ label: string; value: string }>()
</script>

<template>
  <p class="line">
    <span>{{ label }}</span>
    <code
      ><b>{{ value.slice(0, 6) }}</b
      >{{ value.slice(6) }}</code
    >
  </p>
</template>

<style scoped>
.line {
  display: grid;
  padding: 0.5rem 0.75rem;
  border-radius: var(--radius);
  background: var(--paper-sunk);
}

span {
  color: var(--ink-soft);
  font-size: 0.8125rem;
}

code {
  font-family: ui-monospace, Menlo, monospace;
  font-size: 0.875rem;
  word-break: break-all;
  -webkit-user-select: all;
  user-select: all;
}

b {
  color: var(--gain);
}
</style>
