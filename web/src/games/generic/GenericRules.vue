<script setup lang="ts">
import { computed } from 'vue'
import { installedGame } from '@/game-kit/catalogue'
import CatalogueStatus from './lobby/CatalogueStatus.vue'
import { seatsInWords } from './lobby/seat-counts'
import { describeOptions } from './options/values'

const props = defineProps<{ game: string; houseRules?: unknown }>()
const about = computed(() => installedGame(props.game))
const options = computed(() =>
  props.houseRules ? describeOptions(props.game, props.houseRules) : [],
)
</script>

<template>
  <article class="guide">
    <template v-if="about">
      <p class="lead" dir="auto">{{ about.description || about.title }}</p>
      <p class="small-print">{{ seatsInWords(about.seats) }}</p>
      <section v-if="options.length" data-test="options-in-force">
        <h2>{{ $t('generic.guide.options') }}</h2>
        <dl>
          <div v-for="{ name, label, value, note } in options" :key="name">
            <dt dir="auto">{{ label }}</dt>
            <dd class="value" dir="auto">{{ value }}</dd>
            <dd v-if="note" class="small-print" dir="auto">{{ note }}</dd>
          </div>
        </dl>
      </section>
      <section v-if="about.steps.length">
        <h2>{{ $t('generic.guide.round') }}</h2>
        <ol>
          <li v-for="(step, index) in about.steps" :key="index" dir="auto">{{ step }}</li>
        </ol>
      </section>
      <section>
        <h2>{{ $t('generic.guide.controls') }}</h2>
        <p>{{ $t('generic.guide.how') }}</p>
        <p>{{ $t('generic.guide.several') }}</p>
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

dl > div {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  padding: 0.375rem 0;
  border-bottom: 1px solid var(--rule);
  word-break: break-word;
}

dt {
  margin-right: 0.75em;
}

.value {
  font-weight: 700;
}

dd.small-print {
  flex-basis: 100%;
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
