<script setup lang="ts">
import IconButton from '@/shared/ui/IconButton.vue'

defineProps<{ title: string; back: string }>()
</script>

<template>
  <main class="records felt">
    <header>
      <IconButton icon="back" :label="$t('records.back')" @click="$router.push(back)" />
      <h1 class="one-line">{{ title }}</h1>
    </header>
    <slot />
  </main>
</template>

<style scoped>
.records {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 34rem);
  align-content: start;
  justify-content: center;
  min-height: var(--screen-height);
  padding: calc(0.5rem + env(safe-area-inset-top)) 0.75rem 2rem;
}

header {
  display: flex;
  align-items: center;
}

h1 {
  color: var(--brass-bright);
  font-size: 1.375rem;
}
</style>
