<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const MODULE_PX = 10

const props = defineProps<{ text: string }>()

/** A PNG, since a long press in WeChat reads or sends nothing else. */
const picture = computed(() => {
  const { data, size } = encode(props.text, { ecc: 'M', border: 4 })
  const canvas = document.createElement('canvas')
  canvas.width = canvas.height = size * MODULE_PX
  const pen = canvas.getContext('2d')
  if (!pen) return undefined
  pen.scale(MODULE_PX, MODULE_PX)
  // Dark on light in either theme: many scanners cannot read the reverse.
  pen.fillStyle = '#fffcf3'
  pen.fillRect(0, 0, size, size)
  pen.fillStyle = '#10261f'
  data.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.fillRect(x, y, 1, 1)))
  return canvas.toDataURL('image/png')
})
</script>

<template>
  <img :src="picture" :alt="$t('link.qr')" data-test="qr" />
</template>
