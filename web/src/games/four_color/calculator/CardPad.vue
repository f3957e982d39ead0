<script setup lang="ts">
import { computed, ref } from 'vue'
import { COLORS, GOLD, RANKS } from '@/shared/cards/cards'
import type { Card } from '../types'
import { cardName } from '@/shared/cards/card-names'
import RealCard from './RealCard.vue'

const props = defineProps<{ hasGold: boolean; tapped: Card[] }>()
defineEmits<{ tap: [card: Card] }>()

const ARROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
}

const faces = computed(() => [
  ...COLORS.flatMap((color) => RANKS.map((rank): Card => `${color}${rank}`)),
  ...(props.hasGold ? GOLD : []),
])
const copiesOf = (face: Card) => props.tapped.filter((card) => card === face).length

/** The pad is one stop for Tab, and the arrows move within it. */
const focused = ref(0)

function moveFocus(event: KeyboardEvent, from: number) {
  const by = ARROWS[event.key]
  if (!by) return
  event.preventDefault()
  const keys = (event.currentTarget as Element).parentElement?.querySelectorAll<HTMLElement>('.key')
  keys?.[from + by]?.focus()
}
</script>

<template>
  <div class="pad" role="group" :aria-label="$t('calculator.pad')" data-test="pad">
    <button
      v-for="(face, index) in faces"
      :key="face"
      type="button"
      class="key"
      data-fast-taps
      :tabindex="index === Math.min(focused, faces.length - 1) ? 0 : -1"
      @click="$emit('tap', face)"
      @focus="focused = index"
      @keydown="moveFocus($event, index)"
    >
      <RealCard :card="face" :label="cardName(face)" />
      <b v-if="copiesOf(face)" aria-hidden="true">{{ copiesOf(face) }}</b>
    </button>
    <div class="last" :class="{ alone: !hasGold }"><slot /></div>
  </div>
</template>

<style scoped>
.pad {
  --key-height: clamp(var(--touch), var(--screen-height) * 0.07, 4rem);
  --card-width: calc(var(--key-height) * 0.72);

  display: grid;
  grid-auto-rows: var(--key-height);
  grid-gap: 3px;
  grid-template-columns: repeat(7, minmax(0, 1fr));
}

.key {
  position: relative;
  border-radius: 0.375rem;
}

.key:active {
  transform: scale(0.92);
}

b {
  position: absolute;
  right: 1px;
  bottom: 1px;
  min-width: 1.3em;
  border-radius: 0.3125rem;
  background: var(--felt-edge);
  color: var(--on-felt);
  font-size: 0.75rem;
  line-height: 1.3;
}

.last {
  display: grid;
  grid-column: 6 / span 2;
}

.last.alone {
  grid-column: 1 / -1;
}

.last :slotted(.van-button) {
  min-height: 0;
  padding: 0;
}

@media (orientation: landscape) and (min-width: 640px) {
  .pad {
    --key-height: clamp(var(--touch), var(--screen-height) * 0.15, 4.5rem);
  }
}

.large-type b {
  --larger: 0.0625rem;

  line-height: 1.1;
}
</style>
