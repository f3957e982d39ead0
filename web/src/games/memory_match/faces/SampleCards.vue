<script setup lang="ts">
import { faceOf, isPicture, wordsOf } from '../decks/deck'
import type { Side } from '../types'
import FlipCard from './FlipCard.vue'

/** A row of cards to look at, each `--side` wide. A null face lies down. */
defineProps<{
  faces: readonly (Side | null)[]
  theme: string | null
  languages?: readonly (string | null)[]
  areMatched?: boolean
}>()
</script>

<template>
  <span class="sample-cards">
    <FlipCard
      v-for="(face, index) in faces"
      :key="index"
      :face="face && faceOf(face)"
      :picture-label="face && isPicture(face) ? wordsOf(face) : undefined"
      :language="languages?.[index % 2]"
      :theme="theme"
      :is-matched="areMatched"
    />
  </span>
</template>

<style scoped>
.sample-cards {
  display: flex;
  justify-content: center;
}

.flip-card {
  flex: none;
  width: var(--side);
  height: calc(var(--side) * 1.25);
  margin: 0 calc(var(--side) * 0.05);
}
</style>
