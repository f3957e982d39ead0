<script setup lang="ts">
import { computed } from 'vue'
import type { SeatOccupant } from '@/game-kit/seats/names'
import { outcomeOf } from './outcome'
import type { JsonObject } from './types'
import { fieldsInWords, inWords, namesOf } from './words'

const props = defineProps<{ game: string; result: JsonObject; seats: SeatOccupant[] }>()
defineOptions({ inheritAttrs: false })

const names = computed(() => namesOf(props.seats, props.game))
const outcome = computed(() => outcomeOf(props.result, names.value))
const figures = computed(() => {
  const perSeat = outcome.value.atSeats.map(
    ([name, values]) =>
      `${names.value.field(name)} ${values.map((value) => inWords(value, names.value, '', name)).join(' : ')}`,
  )
  const rest = fieldsInWords(Object.fromEntries(outcome.value.rest), names.value)
  return [...perSeat, rest].filter(Boolean).join(' · ')
})
</script>

<template>
  <span class="outcome">
    <span class="one-line">{{ outcome.headline }}</span>
    <span class="small-print one-line">{{ figures }}</span>
  </span>
</template>

<style scoped>
.outcome {
  display: grid;
  line-height: 1.3;
}
</style>
