<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Wire } from '@/shared/api/types'
import { nameInSentence, type SeatOccupant } from '@/game-kit/seats/names'
import CardWell from '../board/CardWell.vue'
import { describeEvent, describeNextDeal, moveBetween } from '../board/commentary/narration'
import { marksOf } from '../coach/marks'
import OpenHand from './OpenHand.vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import ReplayResult from './ReplayResult.vue'
import type { View } from '../types'

const props = defineProps<{
  frame: Wire['Frame']
  previous?: Wire['Frame']
  seats: SeatOccupant[]
  studiedSeat?: number
  advice?: Wire['Advice']
}>()
const { t } = useI18n()

const nameOf = (seat: number) => nameInSentence(props.seats[seat], seat)
const view = computed(() => props.frame.view as View)
const move = computed(() =>
  props.previous ? moveBetween(props.previous.view as View, view.value) : null,
)
const marks = computed(() => marksOf(props.advice))
const mover = computed(() => move.value?.seat ?? props.frame.event?.seat)
const sentence = computed(() => {
  const { frame, previous } = props
  if (!frame.event || !previous)
    return t('four_color.replay.dealt', { name: nameOf(view.value.dealer_index) })
  const told = describeEvent(frame.event, move.value, nameOf, view.value.house_rules.name)
  // Each declaration has been told as it was made.
  const nextDeal =
    view.value.settlement && describeNextDeal(previous.view as View, view.value, nameOf)
  return nextDeal ? `${told} ${nextDeal}` : told
})
</script>

<template>
  <div class="round">
    <div class="scene" tabindex="0" role="group" :aria-label="$t('four_color.result.hands')">
      <ReplayResult
        v-if="view.result && view.settlement"
        :seats="seats"
        :result="view.result"
        :settlement="view.settlement"
        :rules="view.house_rules"
      />
      <div v-else class="hands">
        <OpenHand
          v-for="(seat, index) in seats"
          :key="index"
          :class="{ studied: index === studiedSeat }"
          :seat="seat"
          :index="index"
          :view="{ ...view, ...frame.private[index] }"
          :marked-held="index === studiedSeat ? marks.hand : []"
          :marked-laid="marks.laidDown"
          :has-moved="mover === index"
        />
      </div>
    </div>
    <div class="middle">
      <CardWell v-if="!view.settlement" :view="view" :marked="marks.dead" />
      <p class="move">
        <PlayingCard v-if="view.offered" :card="view.offered.card" :marked="marks.offered" short />
        <span aria-live="polite" data-test="move">{{ sentence }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.round {
  --chip-width: calc(1rem + var(--larger));
  --widest-card: 1.25;
  --card-width: calc(clamp(1.125rem, var(--screen-height) * 0.03, 1.375rem) + var(--larger));

  display: grid;
  grid-gap: 0.25rem;
  grid-template: minmax(0, 1fr) auto / minmax(0, 54rem);
  justify-content: center;
  padding: 0 max(0.375rem, env(safe-area-inset-left));
}

.round .scene {
  position: relative;
  overflow-y: auto;
  border-radius: var(--radius);
  outline-offset: -3px;
}

.hands {
  display: grid;
  grid-auto-rows: minmax(min-content, 1fr);
  grid-gap: 0.25rem;
  grid-template-columns: minmax(0, 1fr);
  height: 100%;
}

/* First, since a finding leaves too little room for every hand. */
.studied {
  order: -1;
}

.move {
  --card-width: 1.625rem;

  display: flex;
  align-items: center;
  justify-content: center;
  min-height: 2.875rem;
  padding: 0 0.4375rem;
  color: var(--brass-bright);
  line-height: 1.2;
}

.move .card {
  margin-right: 0.625rem;
}

.move span:last-child {
  min-width: 0;
  overflow-wrap: break-word;
}

@media (orientation: landscape) {
  .round {
    --card-width: calc(
      clamp(1.125rem, var(--screen-height) * 0.04 + 0.25rem, 1.75rem) + var(--larger)
    );
  }

  .hands {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .middle {
    display: flex;
    padding-bottom: 0.25rem;
  }

  .well {
    flex: 0 0 calc(50% - 0.125rem);
  }

  .move {
    flex: 1;
    min-width: 0;
    min-height: 2.5rem;
    padding: 0 0.5rem;
  }
}
</style>
