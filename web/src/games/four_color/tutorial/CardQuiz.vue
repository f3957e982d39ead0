<script setup lang="ts">
import { useSettings } from '@/shared/settings'
import { COLORS, glyphOf, RANKS } from '@/shared/cards/cards'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Card } from '../types'
import type { Lesson } from './script'

/** Always the faces of real cards. `shown` is picked out in the chart. */
defineProps<{ choices: Card[]; shown: Card | null; rankNames: Lesson['rankNames'] }>()
defineEmits<{ choose: [card: Card] }>()
const settings = useSettings()
</script>

<template>
  <div class="quiz fill">
    <dl class="chart">
      <div v-for="rank in RANKS" :key="rank">
        <dt>
          <b v-if="settings.cardFace === 'latin'">{{
            glyphOf(`Y${rank}`, 'latin', settings.language)
          }}</b>
          {{ $t(`cards.ranks.${rank}`) }}
          <i v-if="rankNames && rankNames.lang !== $i18n.locale" :lang="rankNames.lang">
            {{ rankNames.names[rank] }}
          </i>
        </dt>
        <dd v-for="color in COLORS" :key="color" :class="{ shown: shown === color + rank }">
          <PlayingCard :card="`${color}${rank}`" face="classic" short />
        </dd>
      </div>
    </dl>
    <div class="choices" role="group" :aria-label="$t('tutorial.choices')">
      <button v-for="card in choices" :key="card" type="button" @click="$emit('choose', card)">
        <PlayingCard :card="card" face="classic" />
      </button>
    </div>
    <p v-if="settings.cardFace === 'latin'">{{ $t('tutorial.letters') }}</p>
  </div>
</template>

<style scoped>
.quiz {
  display: grid;
  align-content: space-evenly;
  justify-content: center;
  justify-items: center;
  padding: 3.25rem 0 env(safe-area-inset-bottom);
}

.chart {
  --card-width: 2.125rem;

  display: flex;
  padding: 0.5rem 0.25rem;
  border-radius: var(--radius);
  background: var(--felt-well);
}

.chart > div {
  display: grid;
  grid-gap: 0.25rem;
  justify-items: center;
  min-width: 3.125rem;
  padding: 0 0.125rem;
}

dt {
  font-size: 0.8125rem;
  line-height: 1.2;
  text-align: center;
}

dt:lang(vi) {
  font-size: 1rem;
}

dt:lang(zh),
dt:lang(ja) {
  font-size: 1.25rem;
}

dt b {
  display: block;
  color: var(--brass-bright);
  font-size: 1.125rem;
}

dt i {
  display: block;
  color: var(--brass-bright);
  font-size: 0.9375rem;
  font-style: normal;
}

.shown {
  z-index: 1;
  border-radius: 0.375rem;
  box-shadow: var(--ring);
}

.choices {
  --card-width: max(40px, var(--unit) * 3.5);
  --card-zoom: var(--text-zoom);

  display: flex;
}

.choices button {
  margin: 0 0.375rem;
  border-radius: 0.625rem;
  transition: transform 0.16s var(--ease);
}

.choices button:active {
  transform: translateY(-0.5rem);
}

p {
  padding: 0 1rem;
  color: var(--on-felt-soft);
  line-height: 1.25;
  text-align: center;
}

@media (orientation: landscape) {
  p {
    grid-column: span 2;
  }

  .quiz {
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: space-evenly;
    padding: 0;
  }
}

/* Beside the lesson's words, a small phone has no room for the two side by side. */
@media (orientation: landscape) and (max-width: 759px) {
  .chart {
    grid-column: span 2;
    padding: 0.25rem;
  }

  .choices {
    --card-width: 40px;
  }

  .choices:last-child {
    grid-column: span 2;
  }

  p {
    grid-column: auto;
    padding: 0 0.5rem;
  }
}

/* Seven columns and their names have to fit across. */
.large-type .chart,
.large-type p {
  --larger: 0.125rem;
}

.large-type .chart:lang(en) {
  --larger: 0.0625rem;
}

@media (orientation: portrait) {
  .large-type .quiz {
    padding-top: 0;
  }
}
</style>
