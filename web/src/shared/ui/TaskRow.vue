<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppIcon, { type IconName } from './AppIcon.vue'

/** A line of a menu on paper. It is a link with `to`, and otherwise a button. */
defineProps<{ icon: IconName; to?: string }>()
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    v-bind="to ? { to } : { type: 'button' }"
    class="task"
  >
    <AppIcon :name="icon" />
    <span><slot /></span>
    <AppIcon name="next" />
  </component>
</template>

<style scoped>
.task {
  display: flex;
  align-items: center;
  width: 100%;
  min-height: 3.375rem;
  border-top: 1px solid var(--rule);
  color: inherit;
  font-size: 1.0625rem;
  text-align: left;
}

span {
  flex: 1;
  min-width: 0;
  margin: 0.375rem 0.75rem;
  overflow-wrap: break-word;
}

.icon {
  color: var(--accent);
}
</style>
