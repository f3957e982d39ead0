<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import DragLayer from './DragLayer.vue'
import { DIRECTIONS, type Direction } from './moves'
import { heldIn, MAX_STACKS, type HeldCard, type Stack } from './stacks'
import { useArranging } from './useArranging'
import type { Lock } from '../turn'
import type { Card } from '../../types'
import { cardName } from '@/shared/cards/card-names'

const props = defineProps<{
  stacks: Stack[]
  playable: Card[]
  /** The discards that leave the hand one card from a win. */
  readying: Card[]
  /** The faces that the hint on show speaks of. */
  marked: Card[]
  lockOn: (card: Card) => Lock | undefined
  /** The cards cannot be moved about. */
  isFixed: boolean
}>()
const emit = defineEmits<{ play: []; refuse: [lock: Lock]; arrange: [stacks: Stack[]] }>()
const raisedId = defineModel<number | undefined>('raisedId', { required: true })

const ARROWS: Partial<Record<string, [Direction, across: number, down: number]>> = {
  ArrowLeft: ['left', -1, 0],
  ArrowRight: ['right', 1, 0],
  ArrowUp: ['up', 0, -1],
  ArrowDown: ['down', 0, 1],
}

const { t } = useI18n()
const rack = useTemplateRef('rack')
const { drag, draggedId, draggedCard, aim, announcement, beginPress, nudge, focus } = useArranging(
  rack,
  props,
  (stacks) => emit('arrange', stacks),
)
const focusedId = ref<number>()
const focused = computed(() => heldIn(props.stacks).find(({ id }) => id === focusedId.value))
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
  if (props.marked.includes(card)) return `${cardName(card)} (${t('four_color.coach.marked')})`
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
      isDragged: held.id === draggedId.value,
      isTabStop: held.id === tabStopId.value,
      isKept: isKept(held.card),
      isLocked: isKept(held.card) || !!props.lockOn(held.card),
      isMarked: props.marked.includes(held.card),
      isReadying: props.readying.includes(held.card),
    }))
    return { isLoose, cards: shown, look: JSON.stringify([isLoose, shown]) }
  }),
)

function tap({ id, card }: HeldCard) {
  focusedId.value = id
  const lock = props.lockOn(card)
  if (lock) emit('refuse', lock)
  if (lock || isKept(card)) return
  if (id !== raisedId.value) raisedId.value = id
  else if (props.playable.length > 0) emit('play')
  else raisedId.value = undefined
}

function pressKey(event: KeyboardEvent, id: number) {
  const arrow = ARROWS[event.key]
  if (!arrow) return
  event.preventDefault()
  const [direction, across, down] = arrow
  if (event.shiftKey && !props.isFixed) nudge(id, direction)
  else moveFocus(id, across, down)
}

function moveFocus(fromId: number, across: number, down: number) {
  const all = columns.value
  const column = all.findIndex((ids) => ids.includes(fromId))
  // Stacks stand on the rail, so a card's neighbour is the one as far from the front.
  const fromFront = [...(all[column] ?? [])].reverse().indexOf(fromId) - down
  const target = [...(all[(column + across + all.length) % all.length] ?? [])].reverse()
  focus(target[Math.max(0, Math.min(fromFront, target.length - 1))])
}
</script>

<template>
  <div
    ref="rack"
    class="rack"
    :class="{
      choosing: playable.length > 0,
      dragging: !!draggedCard,
      'has-room': stacks.length < MAX_STACKS,
    }"
    role="group"
    :aria-label="$t('four_color.hand')"
    :aria-describedby="isFixed ? undefined : 'how-to-arrange'"
    :data-fast-taps="playable.length > 0"
    data-keep-clear
    data-test="hand"
    @keydown.esc="raisedId = undefined"
  >
    <div
      v-for="(stack, index) in drawn"
      :key="index"
      v-memo="[stack.look]"
      class="stack"
      :class="{ loose: stack.isLoose }"
      role="group"
      :aria-label="$t('four_color.arranging.stack', { stack: index + 1 })"
    >
      <button
        v-for="held in stack.cards"
        :key="held.id"
        type="button"
        :class="{ raised: held.isRaised, kept: held.isKept, dragged: held.isDragged }"
        :aria-label="held.label"
        :aria-pressed="held.isRaised"
        :aria-disabled="held.isLocked"
        :tabindex="held.isTabStop ? 0 : -1"
        :data-held="held.id"
        :data-fast-taps="held.isRaised ? false : undefined"
        @click="tap(held)"
        @focus="focusedId = held.id"
        @keydown="pressKey($event, held.id)"
        @pointerdown="beginPress($event, held.id)"
      >
        <PlayingCard :card="held.card" :marked="held.isMarked" aria-hidden="true" />
        <AppIcon v-if="held.isLocked" name="lock" />
        <AppIcon v-else-if="held.isReadying" class="readying" name="check" />
      </button>
    </div>
    <!-- A screen reader on a phone has neither a drag nor arrow keys. -->
    <div v-if="!isFixed" class="for-readers">
      <p id="how-to-arrange">{{ $t('four_color.arranging.how') }}</p>
      <template v-if="focused">
        <span
          v-for="direction in DIRECTIONS"
          :key="direction"
          role="button"
          tabindex="-1"
          @click="nudge(focused.id, direction)"
        >
          {{ $t(`four_color.arranging.nudge.${direction}`) }}
        </span>
      </template>
      <p aria-live="polite" data-test="arranged">{{ announcement }}</p>
    </div>
    <DragLayer v-if="drag && draggedCard && aim" :card="draggedCard" :drag="drag" v-bind="aim" />
  </div>
</template>

<style scoped src="./rack.css"></style>
