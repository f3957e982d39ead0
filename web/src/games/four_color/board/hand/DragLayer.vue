<script setup lang="ts">
import { computed } from 'vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Card } from '../../types'
import type { DropTarget } from './drop-target'
import type { Drag } from './useCardDrag'

const props = defineProps<{
  card: Card
  drag: Drag
  target: DropTarget | undefined
  rackTop: number
  pitch: number
}>()

const at = ({ x, y }: { x: number; y: number }) => ({ transform: `translate(${x}px, ${y}px)` })

const advice = computed(() => (props.target ? (props.target.limit ?? 'limits') : 'putBack'))
const lineStyle = computed(() => {
  if (!props.target || props.target.limit) return undefined
  const { line } = props.target
  return { ...at(line), width: `${line.width}px`, height: `${line.height}px` }
})
</script>

<template>
  <!-- Over the whole page, since the rail lies over the rack. -->
  <Teleport to="body">
    <div class="drag-layer" aria-hidden="true" data-test="drag">
      <div class="advice" :style="at({ x: 0, y: rackTop })">
        <p :class="{ refused: target?.limit }">{{ $t(`four_color.arranging.${advice}`) }}</p>
      </div>
      <div v-if="lineStyle" class="line" :style="lineStyle" />
      <div class="lifted" :style="{ ...at(drag), '--card-width': `${pitch * 1.1}px` }">
        <PlayingCard :card="card" short />
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.drag-layer {
  position: fixed;
  z-index: 100;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  overflow: hidden;
  cursor: grabbing;
}

.drag-layer > * {
  position: absolute;
  top: 0;
  left: 0;
  will-change: transform;
}

/* Above the finger, which would hide the character. */
.lifted .card {
  --card-zoom: var(--text-zoom);

  box-shadow:
    0 0 0 1px #3a2706,
    0 0.5rem 1rem rgba(0, 0, 0, 0.55);
  transform: translate(-50%, calc(-100% - 0.875rem)) rotate(-4deg);
}

.line::before {
  content: '';
  position: absolute;
  top: -3px;
  right: -3px;
  bottom: -3px;
  left: -3px;
  border-radius: 3px;
  background: #fff;
  box-shadow: 0 0 0 2px #06120f;
}

.advice {
  display: flex;
  justify-content: center;
  width: 100%;
}

p {
  max-width: min(100% - 1rem, 24rem);
  padding: 0.375rem 0.875rem;
  border-radius: var(--radius);
  background: var(--felt-edge);
  box-shadow: 0 0 0 1px var(--brass-dull);
  color: var(--on-felt);
  font-size: 1rem;
  line-height: 1.25;
  text-align: center;
  transform: translateY(calc(-100% - 3.5rem));
}

.refused {
  background: var(--brass-bright);
  color: var(--on-brass);
  font-weight: 600;
}
</style>
