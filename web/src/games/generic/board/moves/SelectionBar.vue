<script setup lang="ts">
import IconButton from '@/shared/ui/IconButton.vue'

/** The slot has the buttons of the moves that can be made now, if there are any. */
defineProps<{ count: number }>()
defineEmits<{ clear: [] }>()
</script>

<template>
  <div class="bar" data-keep-clear>
    <slot>
      <p>{{ $t(count ? 'generic.selectMore' : 'generic.select') }}</p>
    </slot>
    <IconButton v-if="count" icon="undo" :label="$t('generic.putBack')" @click="$emit('clear')" />
  </div>
</template>

<style scoped>
/* As high as a row of buttons, so that nothing moves when they come and go. */
.bar {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: calc(max(44px, 3rem) + 0.9375rem);
  padding: 0 0.25rem;
}

p {
  padding: 0.5rem 1rem;
  border: 1px dashed var(--brass-dull);
  border-radius: var(--radius);
  color: var(--on-felt-soft);
  line-height: 1.25;
  text-align: center;
}

.bar > :slotted(.narrowing) {
  flex: 1;
}

.icon-button {
  flex: none;
  margin: 0 0 0.1875rem 0.25rem;
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass-line);
  color: var(--brass-bright);
}
</style>
