<script setup lang="ts">
import { computed } from 'vue'
import { OUTLINES } from '@/shared/cards/outlines'
import PatternedShape from '@/shared/cards/PatternedShape.vue'
import { inkAt } from './themes'

const FILLS = ['solid', 'outline', 'striped', 'dotted']

/** `face` is a shape and a fill, as `star-dotted`. */
const props = defineProps<{ face: string }>()

const look = computed(() => {
  const [shape = '', fill = ''] = props.face.split('-')
  const ink = inkAt(Object.keys(OUTLINES).indexOf(shape) + 2 * FILLS.indexOf(fill))
  return { shape, fill, ink: ink ?? 'currentColor' }
})
</script>

<template>
  <PatternedShape v-bind="look" />
</template>

<style scoped>
svg {
  width: 0.78em;
  height: 0.78em;
}
</style>
