<script setup lang="ts">
import type { SeatOccupant } from '@/game-kit/seats/names'
import { headline } from './outcome'
import type { Result } from './types'

defineProps<{ result: Result; seats: SeatOccupant[] }>()
</script>

<template>
  <span class="outcome">
    <span class="one-line">{{ headline(result, seats) }}</span>
    <span class="small-print">
      {{
        seats.length > 1
          ? result.scores.join(' : ')
          : $t('memory_match.moveCount', result.moves_count)
      }}
    </span>
  </span>
</template>

<style scoped>
.outcome {
  display: grid;
  line-height: 1.3;
}
</style>
