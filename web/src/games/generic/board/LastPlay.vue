<script setup lang="ts">
import { computed } from 'vue'
import { vArrive } from '@/shared/platform/move-animation'
import type { LastPlay } from '../conventions'
import { fingerprint } from '../json'
import type { Names } from '../types'
import CardTile from '../values/CardTile.vue'
import { faceOf } from '../values/shapes'
import { playInWords, seatOf } from '../words'

const props = defineProps<{ play: LastPlay; names: Names; viewer?: number | null }>()

const MOST_LARGE_CARDS = 5

const seat = computed(() => seatOf(props.play, props.names))
const caption = computed(() => playInWords(props.play, props.names, ['cards']))
const origin = computed(() => (seat.value === props.viewer ? 'hand' : `seat-${seat.value}`))
</script>

<template>
  <figure :class="{ crowded: play.cards.length > MOST_LARGE_CARDS }" data-test="last-play">
    <ul :key="fingerprint(play)" :aria-label="names.field('last_play')">
      <li v-for="(card, index) in play.cards" :key="index">
        <CardTile v-arrive="origin" :face="faceOf(card, names)" />
      </li>
      <li v-if="play.cards.length === 0"><CardTile :face="[]" /></li>
    </ul>
    <figcaption>
      <b v-if="seat !== undefined" class="one-line">{{
        seat === viewer ? $t('table.you') : names.seats[seat]
      }}</b>
      <span dir="auto">{{ caption || (play.cards.length ? '' : $t('generic.noPlay')) }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
/* Its size does not follow its cards, so that the table keeps still. */
figure {
  --tile: var(--play, 3.25rem);

  width: min(100%, 21rem);
  margin: 0;
  padding: 0.75rem 0.5rem 0.375rem;
}

.crowded {
  --tile: 2.25rem;
}

ul,
figcaption {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

li {
  display: flex;
  margin: 0 0.125rem 0.25rem;
}

figcaption {
  min-height: 1.5em;
  color: var(--on-felt-soft);
  font-size: 0.875rem;
  text-align: center;
  word-break: break-word;
}

b {
  margin-right: 0.5em;
  color: var(--brass-bright);
}
</style>
