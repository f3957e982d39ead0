<script setup lang="ts">
import TileBody from '../faces/TileBody.vue'

/** One element from pile to tray: its flight is a transition, which any change may redirect. */
defineProps<{
  face: string | null
  state: 'free' | 'covered' | 'blind' | 'held' | 'clearing'
  x: number
  y: number
  scale: number
  level: number
  shade: number
}>()
</script>

<template>
  <div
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

  position: absolute;
  top: 0;
  left: 0;
  width: var(--tile-width);
  height: var(--tile-height);
  /* A tile on its way back stays above the pile until it lands. */
  transition:
    transform var(--flight) var(--ease),
    z-index var(--flight) step-end;
}

.held,
.clearing {
  transition: transform var(--flight) var(--ease);
}

.free :deep(.mark) {
  animation: wake 0.22s var(--ease);
}

.clearing .tile {
  animation: pop 0.26s var(--flight) ease-in forwards;
}

.sparks {
  opacity: 0;
  background: url('./sparks.svg') center / contain no-repeat;
  animation: scatter 0.38s calc(var(--flight) + 0.06s) ease-out;
}

@keyframes wake {
  from {
    opacity: 0.4;
    transform: scale(0.85);
  }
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
