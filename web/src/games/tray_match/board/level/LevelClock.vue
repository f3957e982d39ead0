<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import { useStopwatch } from '@/game-kit/solo/useStopwatch'
import type { View } from '../../types'

const props = defineProps<{ snapshot: Snapshot; view: View }>()

function isUnderWay() {
  const { tiles, tile_count, power_ups_used, result } = props.view
  return !result && (tiles.length < tile_count || power_ups_used > 0)
}
const elapsed = useStopwatch(() => props.snapshot, isUnderWay)
</script>

<template>
  <span role="timer">{{ minutesAndSeconds(elapsed) }}</span>
</template>
