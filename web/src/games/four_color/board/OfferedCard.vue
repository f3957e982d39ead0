<script setup lang="ts">
import { vArrive } from '@/shared/platform/move-animation'
import { useLargeType } from '@/game-kit/table-scale'
import { cardName } from '@/shared/cards/card-names'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import CardRoom from './fit/CardRoom.vue'
import { positionOf } from './turn'
import type { View } from '../types'

defineProps<{
  view: View
  nameOf: (seat: number) => string
  isMarked: boolean
  /** A tap asks what the card is to the viewer. */
  isTappable: boolean
}>()
defineEmits<{ ask: [] }>()
/** Large type shows one end only, which is both larger and lower than the whole card. */
const isShort = useLargeType()
</script>

<template>
  <div class="offer" data-keep-clear="if-room" data-test="offer">
    <CardRoom class="mat" :groups="[1]" :gap="0" :long="!isShort" data-place="offer">
      <template v-if="view.offered">
        <span class="pointer fill" :class="positionOf(view.offered.seat, view)" />
        <PlayingCard
          :key="`${view.offered.seat}${view.offered.card}${view.deck_count}`"
          v-arrive="view.offered.source === 'flip' ? 'deck' : `seat-${view.offered.seat}`"
          :card="view.offered.card"
          :marked="isMarked"
          :short="isShort"
        />
      </template>
    </CardRoom>
    <button
      v-if="view.offered && isTappable"
      type="button"
      class="ask"
      :aria-label="$t('four_color.askOffer', { card: cardName(view.offered.card) })"
      data-test="ask-offer"
      @click="$emit('ask')"
    />
    <p v-if="view.offered" class="caption" :class="view.offered.source">
      <bdi class="one-line">{{ nameOf(view.offered.seat) }}</bdi>
      <b>{{ $t(`four_color.sources.${view.offered.source}`) }}</b>
    </p>
  </div>
</template>

<style scoped>
.offer {
  --ring: 6.25rem;

  display: grid;
  grid-template:
    minmax(0, calc(var(--widest-card) * 3.2rem)) calc(2.375rem + var(--larger) * 2)
    / minmax(0, 1fr);
  align-content: center;
  justify-items: center;
  min-height: 0;
}

.mat {
  grid-area: 1 / 1;
  width: var(--ring);
}

/* Over the card, which may be narrower than a finger. */
.ask {
  position: relative;
  grid-area: 1 / 1;
  width: 4.5rem;
  min-height: 40px;
  border-radius: var(--radius);
}

.mat::before,
.pointer {
  content: '';
  position: absolute;
  top: -0.625rem;
  width: var(--ring);
  height: calc(100% + 1.25rem);
}

.mat::before {
  background: url('./medallion.svg') center / contain no-repeat;
}

.mat .card {
  box-shadow:
    inset 0 1px rgba(255, 255, 255, 0.55),
    0 0.375rem 1rem rgba(0, 0, 0, 0.5);
}

/* An arrowhead on the ring points to a side seat; the card itself lies towards the other two. */
.pointer.left::after,
.pointer.right::after {
  content: '';
  position: absolute;
  top: calc(50% - 0.4375rem);
  left: 0.375rem;
  border: 0.4375rem solid transparent;
  border-right: 0.625rem solid var(--brass);
  border-left: 0;
}

.pointer.right {
  transform: rotate(180deg);
}

.caption {
  display: flex;
  flex-direction: column;
  align-items: center;
  max-width: 100%;
  padding-top: 0.25rem;
  font-size: 0.8125rem;
  line-height: 1.0625rem;
}

bdi {
  max-width: 100%;
}

b {
  padding: 0 0.5rem;
  border-radius: 0.5625rem;
  background: var(--brass);
  color: var(--on-brass);
  font-size: 0.75rem;
  white-space: nowrap;
}

.flip b {
  background: #f3ecd8;
}

.large-type .offer {
  grid-template-rows: minmax(0, calc(var(--widest-card) * 1.3rem + 0.5rem)) calc(
      2.375rem + var(--larger) * 2
    );
}

@media (min-width: 600px) and (min-height: 521px) {
  .offer {
    --ring: 8rem;
  }
}
</style>
