<script setup lang="ts">
import { computed } from 'vue'
import { installedGame } from '@/game-kit/catalogue'
import CatalogueStatus from './lobby/CatalogueStatus.vue'
import { seatsInWords } from './lobby/seat-counts'

const props = defineProps<{ game: string }>()
const about = computed(() => installedGame(props.game))
</script>

<template>
  <article class="guide">
    <template v-if="about">
      <p class="lead" dir="auto">{{ about.description || about.title }}</p>
      <p class="small-print">{{ seatsInWords(about.seats) }}</p>
      <section v-if="about.steps.length">
        <h2>{{ $t('generic.guide.round') }}</h2>
        <ol>
          <li v-for="(step, index) in about.steps" :key="index" dir="auto">{{ step }}</li>
        </ol>
      </section>
      <section>
        <h2>{{ $t('generic.guide.controls') }}</h2>
        <p>{{ $t('generic.guide.how') }}</p>
      </section>
    </template>
    <CatalogueStatus v-else />
  </article>
</template>

<style scoped src="@/game-kit/guide.css"></style>

<style scoped>
.guide {
  overflow-wrap: break-word;
}

ol {
  counter-reset: step;
}

li {
  position: relative;
  margin-top: 0.5rem;
  padding-left: 2.25em;
}

li::before {
  content: counter(step);
  counter-increment: step;
  position: absolute;
  left: 0;
  width: 1.6em;
  border-radius: 0.8em;
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 700;
  text-align: center;
}
</style>
