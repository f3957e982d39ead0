<script setup lang="ts">
import IconButton from '../IconButton.vue'

defineProps<{ title: string; back: string }>()
</script>

<template>
  <main class="page-layout felt">
    <header>
      <IconButton icon="back" :label="$t('common.back')" @click="$router.push(back)" />
      <h1>{{ title }}</h1>
      <slot name="links" />
    </header>
    <slot />
  </main>
</template>

<style scoped>
.page-layout {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: minmax(0, 56rem);
  align-content: start;
  justify-content: center;
  min-height: var(--screen-height);
  padding: calc(max(0.5rem, 6vw - 3rem) + env(safe-area-inset-top)) 0.75rem
    calc(1.5rem + env(safe-area-inset-bottom));
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

h1 {
  flex: 1;
  color: var(--brass-bright);
  font-size: 1.375rem;
}
</style>
