<script setup lang="ts">
import { useSettings } from '@/shared/settings'
import { glyphOf, isGold } from '@/shared/cards/cards'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Card } from '../types'

/** Fills a button. It is matched against a real card, so a Latin mark only joins the character. */
defineProps<{ card: Card; label: string }>()
const settings = useSettings()
</script>

<template>
  <span class="real-card" role="img" :aria-label="label">
    <PlayingCard :card="card" :face="settings.cardFace === 'large' ? 'large' : 'classic'" short />
    <small v-if="settings.cardFace === 'latin' && !isGold(card)">{{
      glyphOf(card, 'latin', settings.language)
    }}</small>
  </span>
</template>

<style scoped>
.real-card,
.real-card .card {
  position: relative;
  display: flex;
  width: 100%;
  height: 100%;
}

small {
  position: absolute;
  bottom: 0.125rem;
  left: 0.1875rem;
  color: #1a130c;
  font-size: 0.75rem;
  font-weight: 700;
  line-height: 1;
}

/* The letter stays clear of the character. */
.large-type small {
  --larger: 0px;

  bottom: 0;
  left: 0.125rem;
}
</style>
