<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string }>()
const labelId = useId()
</script>

<template>
  <div class="row">
    <span :id="labelId" class="label">{{ label }}</span>
    <div class="control"><slot :label-id="labelId" /></div>
  </div>
</template>

<style scoped>
/* With enlarged type the control drops below its label. */
.row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

.label {
  flex: 0 0 var(--label-width, 4.25rem);
  color: var(--ink-soft);
  font-size: 0.9375rem;
  line-height: 1.6;
}

.control {
  flex: 1 1 var(--control-width, 11.5rem);
  min-width: 0;
}

.large-type .label {
  flex-basis: 100%;
}
</style>
