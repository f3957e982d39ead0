<script setup lang="ts">
import { computed } from 'vue'
import { fingerprint } from '../../json'
import type { Json, Names } from '../../types'
import CardTile from '../../values/CardTile.vue'
import { faceOf } from '../../values/shapes'
import { vScrollCue } from '../scroll-cue'
import { useRoving } from './useRoving'

const props = defineProps<{ cards: Json[]; names: Names; open: boolean[]; marked: boolean[] }>()
defineEmits<{ tap: [index: number] }>()

const MOST_IN_A_ROW = 5

const { stop, visit, steer } = useRoving(computed(() => props.open))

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
    :class="{ large: cards.length > MOST_IN_A_ROW, choosing: open.includes(true) }"
    role="group"
    :aria-label="$t('generic.hand')"
    data-place="hand"
    data-keep-clear
    data-test="hand"
    @keydown="steer"
  >
    <button
      v-for="(card, index) in cards"
      :key="keys[index]"
      type="button"
      :class="{ marked: marked[index] }"
      :tabindex="index === stop ? 0 : -1"
      :aria-disabled="!open[index]"
      @focus="visit(index)"
      @click="open[index] && $emit('tap', index)"
    >
      <CardTile :face="faceOf(card, names)" />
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
