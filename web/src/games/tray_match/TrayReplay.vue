<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Wire } from '@/shared/api/types'
import type { SeatOccupant } from '@/game-kit/seats/names'
import LevelTally from './board/level/LevelTally.vue'
import { describePick, powerUpBetween, tilesLeft } from './board/narration'
import TileTable from './board/tiles/TileTable.vue'
import type { View } from './types'

const props = defineProps<{
  frame: Wire['Frame']
  previous?: Wire['Frame']
  seats: SeatOccupant[]
}>()
const { t } = useI18n()

const view = computed(() => props.frame.view as View)
const sentence = computed(() => {
  const [before, now] = [props.previous?.view as View | undefined, view.value]
  if (now.result) return t(now.result.won ? 'tray_match.won' : 'tray_match.lost')
  if (!before) return t('tray_match.told.dealt')
  const powerUp = powerUpBetween(before, now)
  return powerUp ? t(`tray_match.told.${powerUp}`) : describePick(before, now)
})
</script>

<template>
  <TileTable :level="view" :position="view">
    <template #top><LevelTally :view="view" :left="tilesLeft(view)" /></template>
    <template #between>
      <p aria-live="polite" data-test="move">{{ sentence }}</p>
    </template>
  </TileTable>
</template>

<style scoped>
.tally {
  margin: 0 0.375rem;
}
</style>
