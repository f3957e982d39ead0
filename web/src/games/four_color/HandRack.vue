<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppIcon from '@/components/AppIcon.vue'
import PlayingCard from './PlayingCard.vue'
import type { HeldCard, Stack } from './stacks'
import type { Lock } from './turn'
import type { Card } from './types'
import { cardName } from './words'

const props = defineProps<{
  stacks: Stack[]
  playable: Card[]
  /** The discards that leave the hand one card from a win. */
  readying: Card[]
  lockOn: (card: Card) => Lock | undefined
}>()
const emit = defineEmits<{ play: []; refuse: [lock: Lock] }>()
const raisedId = defineModel<number | undefined>('raisedId', { required: true })

const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

const { t } = useI18n()
const rack = useTemplateRef('rack')
const focusedId = ref<number>()
const columns = computed(() =>
  props.stacks.map(({ cards }) => cards.map(({ id }) => id)).filter(({ length }) => length),
)

/** The hand is one stop for Tab, and the arrows move within it. */
const tabStopId = computed(() => {
  const ids = columns.value.flat()
  return [raisedId.value, focusedId.value].find((id) => ids.includes(id ?? -1)) ?? ids.pop()
})

const isKept = (card: Card) => props.playable.length > 0 && !props.playable.includes(card)

function describe(card: Card): string {
  const lock = props.lockOn(card)
  if (lock) return `${cardName(card)} (${t(`four_color.locks.${lock}`)})`
  return props.readying.includes(card)
    ? `${cardName(card)} (${t('four_color.coach.readying')})`
    : cardName(card)
}

/** Plain values, so that a stack is drawn and measured again only when its own `look` changes. */
const drawn = computed(() =>
  props.stacks.map(({ isLoose, cards }) => {
    const shown = cards.map((held) => ({
      ...held,
      label: describe(held.card),
      isRaised: held.id === raisedId.value,
      isTabStop: held.id === tabStopId.value,
      isKept: isKept(held.card),
      isLocked: isKept(held.card) || !!props.lockOn(held.card),
      isReadying: props.readying.includes(held.card),
    }))
    return { isLoose, cards: shown, look: JSON.stringify([isLoose, shown]) }
  }),
)

function tap({ id, card }: HeldCard) {
  const lock = props.lockOn(card)
  if (lock) emit('refuse', lock)
  if (lock || isKept(card)) return
  if (id !== raisedId.value) raisedId.value = id
  else if (props.playable.length > 0) emit('play')
  else raisedId.value = undefined
}

function moveFocus(event: KeyboardEvent, fromId: number) {
  const arrow = ARROWS[event.key]
  if (!arrow) return
  event.preventDefault()
  const all = columns.value
  const column = all.findIndex((ids) => ids.includes(fromId))
  // Stacks stand on the rail, so a card's neighbour is the one as far from the front.
  const fromFront = [...(all[column] ?? [])].reverse().indexOf(fromId) - arrow[1]
  const target = [...(all[(column + arrow[0] + all.length) % all.length] ?? [])].reverse()
  const next = target[Math.max(0, Math.min(fromFront, target.length - 1))]
  rack.value?.querySelector<HTMLElement>(`[data-held="${next}"]`)?.focus({ preventScroll: true })
}
</script>

<template>
  <div
    ref="rack"
    class="rack"
    :class="{ choosing: playable.length > 0 }"
    role="group"
    :aria-label="$t('four_color.hand')"
    data-test="hand"
    @keydown.esc="raisedId = undefined"
  >
    <TransitionGroup
      v-for="(stack, index) in drawn"
      :key="index"
      v-memo="[stack.look]"
      tag="div"
      name="stack"
      class="stack"
      :class="{ loose: stack.isLoose }"
    >
      <button
        v-for="held in stack.cards"
        :key="held.id"
        type="button"
        :class="{ raised: held.isRaised, kept: held.isKept }"
        :aria-label="held.label"
        :aria-pressed="held.isRaised"
        :aria-disabled="held.isLocked"
        :tabindex="held.isTabStop ? 0 : -1"
        :data-held="held.id"
        @click="tap(held)"
        @focus="focusedId = held.id"
        @keydown="moveFocus($event, held.id)"
      >
        <PlayingCard :card="held.card" aria-hidden="true" />
        <AppIcon v-if="held.isLocked" name="lock" />
        <AppIcon v-else-if="held.isReadying" class="readying" name="check" />
      </button>
    </TransitionGroup>
  </div>
</template>

<style scoped>
/* Cards are full length. `--step` of each shows above the next, and `--front` above the rail. */
.rack {
  --pitch: max(40px, 2.68rem);
  --card-width: calc(var(--pitch) - 0.1875rem);
  --lift: -0.875rem;

  display: flex;
  align-items: flex-end;
  justify-content: center;
  min-height: 0;
}

.stack {
  --rise: 3rem;

  display: flex;
  flex: none;
  flex-direction: column;
  width: var(--pitch);
  animation: appear 0.5s var(--ease);
}

.stack:not(.loose) + .loose {
  margin-left: clamp(0px, 100% - var(--pitch) * 8 - 0.375rem, 0.75rem);
}

button {
  position: relative;
  height: var(--step);
}

button:last-child {
  height: var(--front);
}

.rack button:focus {
  outline: none;
}

button .card {
  position: absolute;
  top: 0;
  left: calc(50% - var(--card-width) / 2);
  box-shadow:
    inset 0 1px rgba(255, 255, 255, 0.55),
    0 0 0 0.5px rgba(20, 12, 4, 0.6),
    0 -1px 0.25rem rgba(0, 0, 0, 0.38);
  transition: transform 0.16s var(--ease);
  pointer-events: none;
}

/* Black and white, since the ring must show on white cards and on felt. */
button:focus::after {
  content: '';
  position: absolute;
  z-index: 1;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border: 3px solid #06120f;
  border-radius: 0.5rem;
  box-shadow: 0 0 0 2px var(--focus);
}

button.raised::after {
  transform: translateY(var(--lift));
}

button:focus:not(:focus-visible)::after {
  content: none;
}

.rack .raised .card {
  box-shadow:
    0 0 0 1px #3a2706,
    0 0 0 0.25rem #ffe59a,
    0 0 1rem 0.25rem rgba(255, 220, 130, 0.7);
  transform: translateY(var(--lift));
}

.kept .card {
  filter: brightness(0.68);
}

.icon {
  position: absolute;
  top: 0;
  right: 0;
  border-radius: 50%;
  background: var(--felt-edge);
  color: var(--on-felt);
  font-size: 0.75rem;
}

.readying {
  background: var(--felt-lit);
  box-shadow: 0 0 0 1px var(--on-felt);
  stroke-width: 3;
}

.raised .icon {
  transform: translateY(var(--lift));
}

.stack-move {
  transition: transform 0.25s var(--ease);
}

.stack-leave-active {
  display: none;
}

@media (hover: hover) {
  .choosing button:not(.raised):not(.kept):hover .card {
    transform: translateY(-0.1875rem);
  }
}

.large-type .rack {
  --pitch: max(40px, 2.76rem);
  --card-width: calc(var(--pitch) - 0.125rem);
}

/* Any larger, and it would cover the character. */
.large-type .icon {
  --larger: 0px;
}
</style>
