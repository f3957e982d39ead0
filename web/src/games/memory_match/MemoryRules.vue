<script setup lang="ts">
import { examplePair } from './decks/example'
import SampleCards from './faces/SampleCards.vue'

const SECTIONS = ['alone', 'together', 'variants', 'decks', 'controls']
</script>

<template>
  <article class="guide">
    <p class="lead">{{ $t('memory_match.guide.lead') }}</p>
    <div class="illustrations">
      <figure>
        <SampleCards :faces="['🐼', '🐼']" theme="emoji" are-matched />
        <figcaption>{{ $t('memory_match.guide.match') }}</figcaption>
      </figure>
      <figure>
        <SampleCards :faces="['🐼', '🚀']" theme="emoji" />
        <figcaption>{{ $t('memory_match.guide.mismatch') }}</figcaption>
      </figure>
    </div>
    <section v-for="section in SECTIONS" :key="section">
      <h2>{{ $t(`memory_match.guide.${section}.title`) }}</h2>
      <p>{{ $t(`memory_match.guide.${section}.text`) }}</p>
      <SampleCards v-if="section === 'decks'" :faces="examplePair()" :theme="null" are-matched />
    </section>
  </article>
</template>

<style scoped src="@/game-kit/guide.css"></style>

<style scoped>
.sample-cards {
  margin: 1rem 0 0.5rem;
}
</style>
