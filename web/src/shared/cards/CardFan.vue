<script setup lang="ts">
import { parseCards } from './cards'
import PlayingCard from './PlayingCard.vue'

const CARDS = parseCards('WH GE YA J1 RK GR WC')
</script>

<template>
  <div class="fan" aria-hidden="true">
    <PlayingCard
      v-for="(card, index) in CARDS"
      :key="card"
      :card="card"
      face="classic"
      :style="{ '--turn': index - (CARDS.length - 1) / 2 }"
    />
  </div>
</template>

<style scoped>
.fan {
  position: relative;
  width: calc(var(--card-width) * 6.4);
  height: calc(var(--card-width) * 3.7);
}

.fan .card {
  position: absolute;
  left: calc(50% - var(--card-width) / 2);
  transform: rotate(calc(var(--turn) * 12.5deg));
  transform-origin: 50% 138%;
  animation: spread 0.8s var(--ease);
}

@keyframes spread {
  from {
    transform: rotate(0deg);
  }
}
</style>
