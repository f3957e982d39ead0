<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'

defineProps<{ isShared: boolean }>()
</script>

<template>
  <div class="pause-banner paper" data-test="paused">
    <p class="title"><AppIcon name="pause" />{{ $t('table.paused') }}</p>
    <p v-if="isShared" class="small-print">{{ $t('evening.kept') }}</p>
  </div>
</template>

<style scoped>
/* Under a settlement, which tells of the pause in its own way. */
.pause-banner {
  position: absolute;
  z-index: 11;
  top: 40%;
  left: 50%;
  width: max-content;
  max-width: 18rem;
  padding: 0.875rem 1.375rem;
  border-radius: var(--radius-large);
  box-shadow:
    inset 0 0 0 0.25rem var(--paper),
    inset 0 0 0 calc(0.25rem + 1px) var(--brass-dull),
    var(--shadow);
  text-align: center;
  transform: translate(-50%, -50%);
  pointer-events: none;
}

.title {
  display: flex;
  align-items: center;
  justify-content: center;
  font: 700 1.625rem/1.2 var(--font-heading);
  white-space: nowrap;
}

.small-print {
  margin-top: 0.25rem;
}

.icon {
  margin-left: -0.5rem;
  color: var(--accent);
  stroke-width: 3;
}
</style>
