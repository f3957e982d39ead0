<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'

defineProps<{ count: number }>()
</script>

<template>
  <span class="trash-count" data-test="trash">
    <AppIcon name="bin" />{{ $t('four_color.trash.name') }}<b>{{ count }}</b>
  </span>
</template>

<style scoped>
.trash-count {
  display: flex;
  flex: none;
  align-items: center;
  padding-right: 0.5rem;
  border-radius: 1em;
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass-line);
  color: var(--on-felt);
  line-height: 1.25rem;
}

/* As on the cards that it counts. */
.icon {
  margin: 0 0.3125rem 0 0.1875rem;
  border-radius: 50%;
  background: #fffdf6;
  color: #1a130c;
  font-size: 0.75rem;
}

b {
  margin-left: 0.3125rem;
  color: var(--brass-bright);
}
</style>
