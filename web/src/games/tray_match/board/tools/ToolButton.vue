<script setup lang="ts">
import AppIcon, { type IconName } from '@/shared/ui/AppIcon.vue'

/** Never `disabled`, which would drop the focus when the last use is spent. */
defineProps<{ icon: IconName; label: string; count?: number; isOff?: boolean; isUrged?: boolean }>()
defineEmits<{ use: [] }>()
</script>

<template>
  <button
    type="button"
    :class="{ urged: isUrged && !isOff }"
    :aria-disabled="isOff"
    :aria-label="count === undefined ? label : $t('tray_match.usesLeft', { name: label, n: count })"
    @click="isOff || $emit('use')"
  >
    <span class="disc">
      <AppIcon :name="icon" />
      <b v-if="count !== undefined">{{ count }}</b>
    </span>
    {{ label }}
  </button>
</template>

<style scoped>
button {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-height: var(--touch);
  border-radius: var(--radius);
  color: var(--on-felt);
  font-size: 0.75rem;
  line-height: 1.35;
  white-space: nowrap;
}

.disc {
  position: relative;
  display: flex;
  padding: 0.3125rem 0.75rem;
  border-radius: 1.125rem;
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass-dull);
  color: var(--brass-bright);
  font-size: 1rem;
}

button:active .disc {
  transform: scale(0.92);
}

b {
  position: absolute;
  top: -0.25rem;
  right: -0.375rem;
  min-width: 1.125rem;
  border-radius: 0.5625rem;
  background: var(--brass-bright);
  color: var(--on-brass);
  font-size: 0.8125rem;
  line-height: 1.125rem;
}

.urged .disc {
  background: var(--brass-plate);
  box-shadow: 0 0 0.75rem var(--brass);
  color: var(--on-brass);
}

.urged b {
  background: var(--cinnabar);
  color: var(--on-cinnabar);
}

[aria-disabled='true'] {
  opacity: 0.42;
  cursor: default;
}
</style>
