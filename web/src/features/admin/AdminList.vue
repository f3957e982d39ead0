<script setup lang="ts">
import { useTemplateRef } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'

defineProps<{ title: string }>()
defineEmits<{ refresh: [] }>()
const heading = useTemplateRef('heading')

defineExpose({ focus: () => heading.value?.focus({ preventScroll: true }) })
</script>

<template>
  <section class="spaced" :aria-label="title">
    <header>
      <h2 ref="heading" tabindex="-1">{{ title }}</h2>
      <button type="button" class="felt-link" @click="$emit('refresh')">
        <AppIcon name="again" />{{ $t('admin.refresh') }}
      </button>
    </header>
    <slot name="start" />
    <ul>
      <slot />
    </ul>
    <slot name="end" />
  </section>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  margin-bottom: -0.375rem;
}

h2 {
  display: flex;
  flex: 1;
  align-items: center;
  margin: 0 0.25rem;
  font-size: 1.125rem;
}

h2::after {
  flex: 1;
  margin-left: 0.75rem;
  border-top: 1px solid var(--brass-line);
  content: '';
}

ul {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
  list-style: none;
}
</style>
