<script setup lang="ts">
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Card } from './types'

defineProps<{ cards: readonly Card[]; marked?: readonly Card[] }>()
</script>

<template>
  <span class="card-row">
    <PlayingCard
      v-for="(card, index) in cards"
      :key="index"
      :card="card"
      :marked="marked?.includes(card)"
      short
    />
  </span>
</template>

<style scoped>
.card-row {
  display: flex;
}
</style>
