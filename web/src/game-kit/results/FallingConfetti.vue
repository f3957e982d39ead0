<script setup lang="ts">
import confetti from 'canvas-confetti'
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'

const COLORS = ['#f0d48e', '#dcb765', '#d3402a', '#fffcf3', '#56b673']

const canvas = useTemplateRef('canvas')
let fire: confetti.CreateTypes | undefined

onMounted(() => {
  if (!canvas.value) return
  // The content security policy would refuse the library's worker.
  fire = confetti.create(canvas.value, { resize: true, useWorker: false })
  for (const x of [0.15, 0.5, 0.85]) {
    void fire({
      colors: COLORS,
      particleCount: 55,
      origin: { x, y: -0.05 },
      angle: 270,
      spread: 150,
      startVelocity: 26,
      ticks: 260,
      scalar: 1.15,
    })
  }
})
onBeforeUnmount(() => fire?.reset())
</script>

<template>
  <canvas ref="canvas" class="fill" aria-hidden="true" data-test="confetti" />
</template>

<style scoped>
canvas {
  z-index: 13;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
</style>
