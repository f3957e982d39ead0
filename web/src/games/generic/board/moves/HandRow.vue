<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { fingerprint } from '../../json'
import type { Json, Names } from '../../types'
import CardTile from '../../values/CardTile.vue'
import { faceOf } from '../../values/shapes'
import { vScrollCue } from '../scroll-cue'
import { useRoving } from './useRoving'

const props = defineProps<{
  cards: Json[]
  names: Names
  open: boolean[]
  marked: boolean[]
  /** The places of the selected cards, in a game where a tap selects. */
  selected?: number[]
  /** The player is to move, though perhaps with none of these. */
  isChoosing: boolean
}>()
const emit = defineEmits<{ tap: [index: number] }>()

const MOST_IN_A_ROW = 5
const DOUBLE_TAP_MS = 350

const { stop, visit, steer } = useRoving(computed(() => props.open))

const faces = computed(() => props.cards.map((card) => faceOf(card, props.names)))

let lastTap = { hand: '', index: -1, at: 0 }

/** Quick taps on several cards all count, but a double tap must not put its own card back. */
function tap(index: number, { detail, timeStamp }: MouseEvent) {
  const hand = keys.value.join()
  const isSameCard = hand === lastTap.hand && index === lastTap.index
  const isRepeat = isSameCard && timeStamp - lastTap.at < DOUBLE_TAP_MS
  // A click from the keyboard has no `detail`.
  if (!props.open[index] || (props.selected && detail > 0 && isRepeat)) return
  lastTap = { hand, index, at: timeStamp }
  emit('tap', index)
}

/** A card keeps its element, and so the focus, while others come and go. */
const keys = computed(() => {
  const seen = new Map<string, number>()
  return props.cards.map(fingerprint).map((key) => {
    seen.set(key, (seen.get(key) ?? 0) + 1)
    return `${seen.get(key)}/${key}`
  })
})
</script>

<template>
  <div
    v-scroll-cue
    class="hand"
    :class="{ large: cards.length > MOST_IN_A_ROW, choosing: isChoosing, selecting: selected }"
    role="group"
    :aria-label="$t('generic.hand')"
    data-place="hand"
    data-keep-clear
    :data-fast-taps="selected ? '' : undefined"
    data-test="hand"
    @keydown="steer"
  >
    <button
      v-for="(face, index) in faces"
      :key="keys[index]"
      type="button"
      :class="{ marked: marked[index] }"
      :tabindex="index === stop ? 0 : -1"
      :aria-disabled="!open[index]"
      :aria-pressed="selected?.includes(index)"
      @focus="visit(index)"
      @click="tap(index, $event)"
    >
      <CardTile :face="face" />
      <span v-if="selected?.includes(index)" class="tick"><AppIcon name="check" /></span>
    </button>
    <p v-if="cards.length === 0">{{ $t('generic.emptyHand') }}</p>
  </div>
</template>

<style scoped>
.hand {
  --tile: max(40px, 3.625rem);

  position: relative;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding: 0.625rem 0.25rem 0.125rem;
  overflow-y: auto;
}

.large {
  --tile: max(40px, 2.5rem);
}

button {
  position: relative;
  display: flex;
  margin: 0 0.1875rem 0.3125rem;
  border-radius: calc(var(--tile) * 0.14);
  cursor: default;
  transition: transform 0.15s var(--ease);
}

/* What can be played stands up, and what cannot lies in shadow. */
button[aria-disabled='false'] {
  box-shadow: 0 0 0 2px var(--brass);
  cursor: pointer;
  transform: translateY(-0.25rem);
}

.choosing button[aria-disabled='true'] {
  filter: brightness(0.66);
}

/* Where a tap selects, only what is selected stands up. */
.selecting {
  padding-top: 0.875rem;
}

.selecting button {
  margin-bottom: 0.5rem;
}

.selecting button[aria-pressed='false']:not(.marked) {
  box-shadow: none;
  transform: none;
}

.selecting.choosing button[aria-disabled='true'] {
  filter: brightness(0.6);
}

.selecting button[aria-pressed='true'] {
  box-shadow: 0 0 0 0.1875rem var(--brass-bright);
  transform: translateY(-0.375rem);
}

.tick {
  position: absolute;
  top: -0.375rem;
  right: -0.1875rem;
  display: flex;
  padding: 2px;
  border-radius: 50%;
  background: var(--brass-bright);
  box-shadow: 0 1px 2px rgba(0, 0, 0, 0.5);
  color: var(--on-brass);
}

.tick .icon {
  width: 0.75rem;
  height: 0.75rem;
  stroke-width: 3.5;
}

button.marked {
  box-shadow:
    0 0 0 0.1875rem var(--cinnabar),
    0 0 0 0.25rem var(--brass-bright);
  transform: translateY(-0.375rem);
}

p {
  color: var(--on-felt-soft);
  font-size: 0.875rem;
  line-height: 2;
}
</style>
