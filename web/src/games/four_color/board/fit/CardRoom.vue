<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useElementSize } from '@vueuse/core'
import { useLargeType } from '@/game-kit/table-scale'
import { widestCard } from './card-fit'

/**
 * Rows of cards, `--widest-card` wide until they would overflow, and then smaller. The parent gives
 * the room its size, so nothing else at the table moves as it fills.
 */
const props = defineProps<{
  /** How many cards wide each child is. */
  groups: number[]
  /** Between children, in card widths. */
  gap: number
  long?: boolean
}>()

const isLargeType = useLargeType()
const { width, height } = useElementSize(useTemplateRef('room'))

const fitted = computed(() => {
  // PlayingCard's proportions. A pixel is kept for the browser's rounding.
  const shape = { height: props.long ? 3.2 : isLargeType.value ? 1.3 : 1.46, gap: props.gap }
  return widestCard(props.groups, { width: width.value - 1, height: height.value }, shape)
})
</script>

<template>
  <div
    ref="room"
    class="card-room"
    :style="{ '--fitted': `${Math.max(1, fitted)}px`, '--gap': gap }"
  >
    <div class="rows fill"><slot /></div>
  </div>
</template>

<style scoped>
.card-room {
  --card-width: min(var(--fitted), var(--widest-card) * var(--unit));
  --card-zoom: var(--text-zoom);

  position: relative;
}

.rows {
  display: flex;
  flex-wrap: wrap;
  align-content: var(--rows-down, center);
  justify-content: var(--rows-across, center);
}

.rows > :slotted(*) {
  margin: calc(var(--card-width) * var(--gap) / 2);
}
</style>
