<script setup lang="ts">
import { useId } from 'vue'
import { OUTLINES } from './outlines'

/** `fill` is solid, outline, striped, dotted or checked. `ground` shows between its marks. */
defineProps<{ shape: string; fill: string; ink: string; ground?: string }>()
const patternId = useId()
</script>

<template>
  <svg viewBox="0 0 40 40">
    <pattern :id="patternId" width="5" height="5" patternUnits="userSpaceOnUse" :fill="ink">
      <rect v-if="ground" width="5" height="5" :fill="ground" />
      <rect v-if="fill === 'striped'" width="5" height="2.4" />
      <circle v-else-if="fill === 'dotted'" cx="2.5" cy="2.5" r="1.3" />
      <path v-else-if="fill === 'checked'" d="M0 0h5v1H1v4H0z" />
    </pattern>
    <path
      :d="OUTLINES[shape]"
      :fill="fill === 'solid' ? ink : `url(#${patternId})`"
      :stroke="ink"
    />
  </svg>
</template>

<style scoped>
svg {
  stroke-linejoin: round;
  stroke-width: 2.2;
}
</style>
