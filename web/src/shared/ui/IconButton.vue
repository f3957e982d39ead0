<script setup lang="ts">
import AppIcon, { type IconName } from './AppIcon.vue'

defineProps<{ icon: IconName; label: string }>()
</script>

<template>
  <button type="button" class="icon-button" :aria-label="label" :title="label">
    <AppIcon :name="icon" />
    <slot />
  </button>
</template>

<style scoped>
.icon-button {
  flex: none;
  width: var(--touch);
  height: var(--touch);
  border-radius: 50%;
  color: inherit;
  font-size: 1.0625rem;
  line-height: 1;
}

.icon-button:active {
  background: rgba(128, 128, 128, 0.25);
}

.icon-button:disabled {
  opacity: 0.35;
}
</style>
