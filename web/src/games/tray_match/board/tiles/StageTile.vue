<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { prefersReducedMotion } from '@/shared/platform/preferences'
import TileBody from '../../faces/TileBody.vue'

const TURN = { transform: ['scaleX(0)', 'none'] }
const TURN_MS = 320

/** One element from pile to tray: its flight is a transition, which any change may redirect. */
const props = defineProps<{
  face: string | null
  state: 'free' | 'covered' | 'blind' | 'held' | 'clearing'
  x: number
  y: number
  scale: number
  level: number
  shade: number
}>()
const piece = useTemplateRef('piece')

// A shuffle turns over the tiles in reach. To turn them all would be too much for an old phone.
watch(
  () => props.face,
  (_, before) => {
    if (before === null || props.state !== 'free' || prefersReducedMotion.value) return
    piece.value?.firstElementChild?.animate(TURN, { duration: TURN_MS, easing: 'ease-out' })
  },
)
</script>

<template>
  <div
    ref="piece"
    class="piece"
    :class="state"
    :style="{ transform: `translate(${x}px, ${y}px) scale(${scale})`, zIndex: level }"
  >
    <TileBody :face="face" :is-face-down="state === 'blind'" :shade="shade" />
    <span v-if="state === 'clearing'" class="sparks fill" />
  </div>
</template>

<style scoped>
.piece {
  --flight: 0.26s;
  --glide: cubic-bezier(0.3, 0.2, 0.2, 1);

  position: absolute;
  top: 0;
  left: 0;
  width: var(--tile-width);
  height: var(--tile-height);
  contain: layout size;
  /* A tile on its way back stays above the pile until it lands. */
  transition:
    transform var(--flight) var(--glide),
    z-index var(--flight) step-end;
}

.held,
.clearing {
  transition: transform var(--flight) var(--glide);
  /* So that the pile is not painted again whenever one of these starts or stops. */
  will-change: transform;
}

.clearing .tile {
  animation: pop 0.26s var(--flight) ease-in forwards;
}

.sparks {
  opacity: 0;
  background: url('./sparks.svg') center / contain no-repeat;
  animation: scatter 0.38s calc(var(--flight) + 0.06s) ease-out;
}

@keyframes pop {
  35% {
    opacity: 1;
    transform: scale(1.18);
  }

  to {
    opacity: 0;
    transform: scale(0.2);
  }
}

@keyframes scatter {
  from {
    opacity: 1;
    transform: scale(0.7);
  }

  55% {
    opacity: 1;
  }

  to {
    transform: scale(2.1) rotate(30deg);
  }
}
</style>
