<script setup lang="ts">
defineProps<{ count: number }>()
</script>

<template>
  <span v-if="count > 0" class="unread" aria-hidden="true" data-test="unread">
    {{ count > 99 ? '99+' : count }}
  </span>
</template>

<style scoped>
.unread {
  min-width: 1.5em;
  padding: 0 0.35em;
  border-radius: 0.75em;
  background: var(--cinnabar);
  box-shadow: 0 0 0 1px var(--on-cinnabar);
  color: var(--on-cinnabar);
  font: 700 0.8125rem/1.5 var(--font-text);
  text-align: center;
  animation: appear 0.2s;
}
</style>
