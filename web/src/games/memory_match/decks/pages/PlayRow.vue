<script setup lang="ts">
import { glazeOf, personName } from '@/game-kit/seats/names'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import { momentOf } from '@/shared/ui/dates'
import type { Pair } from '../../types'
import { wordsOf } from '../deck'
import type { Play } from '../library/api'

defineProps<{ play: Play }>()

const inWords = (pairs: Pair[]) =>
  pairs.map((pair) => [...new Set(pair.map(wordsOf))].join(' = ')).join(' · ')
</script>

<template>
  <li data-test="play">
    <SeatAvatar :user="play.user" :index="glazeOf(play.user)" />
    <div class="heading">
      <bdi class="name">{{ personName(play.user) }}</bdi>
      <b class="figures">
        <span>{{ $t('memory_match.moveCount', play.moves) }}</span>
        <span v-if="play.seconds !== null">{{ minutesAndSeconds(play.seconds) }}</span>
      </b>
    </div>
    <p class="small-print">
      {{ momentOf(play.finished_at) }} ·
      {{ $t('decks.results.found', { n: play.matched, total: play.pairs }) }}
      <template v-if="play.seats > 1">
        · {{ $t('memory_match.setup.players', { n: play.seats }) }}
      </template>
      <template v-if="play.helped"> · {{ $t('decks.results.helped') }}</template>
    </p>
    <p v-if="play.missed.length" class="small-print">
      <span class="missed">{{ $t('decks.results.missed') }}</span>
      {{ ' ' }}<bdi>{{ inWords(play.missed) }}</bdi>
    </p>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-gap: 0 0.5rem;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  overflow-wrap: break-word;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
}

.name {
  max-width: 100%;
  margin-right: 0.5rem;
  font-weight: 600;
  text-align: left;
}

.figures {
  color: var(--accent);
  white-space: nowrap;
}

.figures span + span {
  margin-left: 0.625rem;
}

p {
  grid-column: 2 / -1;
  font-size: 0.875rem;
}

.missed {
  color: var(--gain);
}
</style>
