<script setup lang="ts">
import TaskRow from '@/shared/ui/TaskRow.vue'
import { useOwnCircles } from './store'

const own = useOwnCircles()
</script>

<template>
  <section v-if="own.list?.length" data-test="own-circles">
    <h2>{{ $t('circle.all') }}</h2>
    <TaskRow v-for="{ id, name } in own.list" :key="id" icon="house" :to="`/c/${id}`">
      <bdi>{{ name }}</bdi>
    </TaskRow>
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: 0.5rem;
  font-size: 1.1875rem;
}

section {
  border-bottom: 1px solid var(--rule);
}
</style>
