<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Wire } from '@/shared/api/types'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { nameInSentence, seatName, type SeatOccupant } from '@/game-kit/seats/names'
import CardGrid from './board/grid/CardGrid.vue'
import { describeFlip, flipBetween } from './board/narration'
import RoundTally from './board/RoundTally.vue'
import { headline } from './outcome'
import type { View } from './types'

const props = defineProps<{
  frame: Wire['Frame']
  previous?: Wire['Frame']
  seats: SeatOccupant[]
}>()
const { t } = useI18n()
const grid = useTemplateRef('grid')

const view = computed(() => props.frame.view as View)
const sentence = computed(() => {
  if (view.value.result) return headline(view.value.result, props.seats)
  if (!props.previous) return t('memory_match.told.dealt')
  const flip = flipBetween(props.previous.view as View, view.value)
  if (!flip) return t('memory_match.told.turnedBack')
  const name = nameInSentence(props.seats[flip.seat], flip.seat)
  return describeFlip(flip, view.value, (id) => grid.value?.placeOf(id), name)
})
</script>

<template>
  <div class="round">
    <div class="figures spaced">
      <RoundTally :view="view" />
      <ul v-if="seats.length > 1">
        <li
          v-for="(seat, index) in seats"
          :key="index"
          :class="{ 'on-turn': index === view.current_player_index }"
        >
          <SeatAvatar :seat="seat" :index="index" />
          <bdi class="one-line">{{ seatName(seat, index) }}</bdi>
          <b>{{ view.scores[index] }}</b>
        </li>
      </ul>
    </div>
    <CardGrid ref="grid" :view="view" />
    <p aria-live="polite" data-test="move">{{ sentence }}</p>
  </div>
</template>

<style scoped>
.round {
  display: grid;
  grid-gap: 0.25rem;
  grid-template: auto minmax(0, 1fr) calc(2.75rem + var(--larger) * 2) / minmax(0, 1fr);
  padding: 0 0.5rem 0.25rem;
}

.figures,
ul {
  grid-gap: 0.25rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

li {
  display: flex;
  align-items: center;
  padding: 0.125rem 0.5rem 0.125rem 0.125rem;
  border-radius: 1rem;
  background: var(--felt-well);
  font-size: 0.875rem;
}

.on-turn {
  box-shadow: inset 0 0 0 1px var(--brass);
}

bdi {
  flex: 1;
  margin: 0 0.25rem;
}

p {
  align-self: center;
  max-height: calc(2.75rem + var(--larger) * 2);
  overflow: hidden;
  font-size: 0.9375rem;
  text-align: center;
}

@media (orientation: landscape) {
  .round {
    grid-template: minmax(0, 1fr) minmax(0, 1fr) / 18rem minmax(0, 32rem);
    justify-content: center;
  }

  .figures {
    align-self: end;
  }

  .room {
    grid-area: 1 / 2 / 3 / 3;
  }

  p {
    align-self: start;
    max-height: 100%;
    padding-top: 0.5rem;
  }
}
</style>
