<script setup lang="ts">
import type { TableSummary } from '@/shared/api/types'
import TableCard from './TableCard.vue'

defineProps<{ title: string; tables: TableSummary[] }>()
</script>

<template>
  <section :aria-label="title">
    <h2>{{ title }}</h2>
    <div v-if="tables.length" class="tables">
      <TableCard v-for="table in tables" :key="table.id" :table="table" />
    </div>
    <slot v-else />
  </section>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: center;
  margin: 0.875rem 0.25rem 0.625rem;
  font-size: 1.125rem;
}

h2::after {
  flex: 1;
  margin-left: 0.75rem;
  border-top: 1px solid var(--brass-line);
  content: '';
}

.tables {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
}
</style>
