<script setup lang="ts">
import CardRow from '../CardRow.vue'
import type { Card } from '../types'

defineProps<{ groups: Card[][] }>()
</script>

<template>
  <figure class="examples paper paper-card" :style="{ '--cards': groups.flat().length }">
    <figcaption class="small-print">{{ $t('tutorial.examples') }}</figcaption>
    <CardRow v-for="cards in groups" :key="cards.join()" :cards="cards" />
  </figure>
</template>

<style scoped>
.examples {
  --card-width: min(2.75rem, 16.5rem / var(--cards));

  position: absolute;
  z-index: 6;
  top: 4.25rem;
  left: 50%;
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  justify-content: space-evenly;
  width: 22.5rem;
  height: 9.5rem;
  transform: translateX(-50%);
}

figcaption {
  width: 100%;
  margin-bottom: 0.5rem;
  font-size: 1.0625rem;
  text-align: center;
}
</style>
