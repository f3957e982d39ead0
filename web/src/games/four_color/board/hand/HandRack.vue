<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { tripletsIn } from '@/shared/cards/cards'
import AppIcon from '@/shared/ui/AppIcon.vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import DragLayer from './DragLayer.vue'
import { DIRECTIONS, type Direction } from './moves'
import { cardsIn, heldIn, MAX_STACKS, type HeldCard, type Stack } from './stacks'
import { useArranging } from './useArranging'
import type { Lock } from '../refusals/locks'
import type { Card } from '../../types'
import { keyUnder } from '../../words'
import { cardName } from '@/shared/cards/card-names'

const props = defineProps<{
  /** The rule set's name. */
  rules: string
  stacks: Stack[]
  playable: Card[]
  /** The discards that leave the hand one card from a win. */
  readying: Card[]
  /** The faces that the hint on show speaks of. */
  marked: Card[]
  trashIds: number[]
  /** Any three identical cards are a 坎 that must stay whole. */
  locksKan: boolean
  lockOn: (card: Card) => Lock | undefined
  /** The cards cannot be moved about. */
  isFixed: boolean
}>()
const emit = defineEmits<{
  play: []
  refuse: [card: Card, lock: Lock]
  arrange: [stacks: Stack[]]
}>()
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

function noteOn({ id, card }: HeldCard): string | undefined {
  const lock = props.lockOn(card)
  if (lock) return `locks.${lock}`
  if (props.marked.includes(card)) return 'coach.marked'
  if (props.readying.includes(card)) return 'coach.readying'
  return props.trashIds.includes(id) ? 'trash.card' : undefined
}

function describe(held: HeldCard): string {
  const [name, note] = [cardName(held.card), noteOn(held)]
  return note ? `${name} (${t(keyUnder(props.rules, note))})` : name
}

/** A stack that is a locked 坎, and nothing else, has a tab that says so. */
function tabOf(stack: Stack): string | undefined {
  const isKan = stack.cards.length === 3 && tripletsIn(cardsIn([stack])).length === 1
  return props.locksKan && isKan ? t(keyUnder(props.rules, 'groups.kan')) : undefined
}

function lookOf(held: HeldCard) {
  const lock = props.lockOn(held.card)
  return {
    ...held,
    label: describe(held),
    isRaised: held.id === raisedId.value,
    isDragged: held.id === draggedId.value,
    isTabStop: held.id === tabStopId.value,
    isKept: isKept(held.card),
    isLocked: isKept(held.card) || !!lock,
    // Dimming is enough for a card that only this turn's count of trash holds back.
    hasPadlock: lock ? lock !== 'guard_trash' : isKept(held.card),
    isTrash: props.trashIds.includes(held.id),
    isMarked: props.marked.includes(held.card),
    isReadying: props.readying.includes(held.card),
  }
}

/** Plain values, so that a stack is drawn and measured again only when its own `look` changes. */
const drawn = computed(() =>
  props.stacks.map((stack) => {
    const { isLoose, cards } = stack
    const tab = tabOf(stack)
    const shown = cards.map(lookOf)
    return { isLoose, tab, cards: shown, look: JSON.stringify([isLoose, tab, shown]) }
  }),
)

function tap({ id, card }: HeldCard) {
  focusedId.value = id
  const lock = props.lockOn(card)
  if (lock) emit('refuse', card, lock)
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
      :class="{ loose: stack.isLoose, kan: stack.tab }"
      role="group"
      :aria-label="$t('four_color.arranging.stack', { stack: index + 1 })"
    >
      <span v-if="stack.tab" class="tab" data-test="kan">{{ stack.tab }}</span>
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
        <AppIcon v-if="held.hasPadlock" name="lock" />
        <AppIcon v-else-if="held.isReadying" class="readying" name="check" />
        <AppIcon v-else-if="held.isTrash" class="trash" name="bin" />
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
