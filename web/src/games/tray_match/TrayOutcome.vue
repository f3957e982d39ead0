<script setup lang="ts">
import type { SeatOccupant } from '@/game-kit/seats/names'
import type { Result } from './types'

defineProps<{ result: Result; seats: SeatOccupant[] }>()
</script>

<template>
  <span>{{ $t(result.won ? 'tray_match.won' : 'tray_match.lost') }}</span>
</template>
