<script setup lang="ts">
import { computed } from 'vue'
import type { Geometry } from './geometry'
import type { Exposure } from '../position'
import StageTile from './StageTile.vue'
import type { Slotted } from '../level/useClearing'

/** By depth, so that the pile seems to sink away from the tiles that can be taken. */
const SHADES = [0, 0.42, 0.56]
const DEEPEST_SHADE = 0.66
const BLIND_SHADE = 0.12
const ABOVE_THE_PILE = 2000

const props = defineProps<{ pile: Exposure[]; tray: Slotted[]; geometry: Geometry }>()

function lying({ tile, depth }: Exposure) {
  const isBlind = tile.blind && depth > 0
  return {
    id: tile.id,
    face: isBlind ? null : tile.face,
    state: isBlind ? 'blind' : depth > 0 ? 'covered' : 'free',
    level: tile.layer,
    shade: isBlind ? BLIND_SHADE : (SHADES[depth] ?? DEEPEST_SHADE),
    ...props.geometry.onPile(tile),
  } as const
}

function held({ id, face, slot, isClearing }: Slotted) {
  return {
    id,
    face,
    state: isClearing ? 'clearing' : 'held',
    level: ABOVE_THE_PILE + Number(isClearing),
    shade: 0,
    ...props.geometry.inTray(slot),
  } as const
}

/** Only those that can be seen, and always by id: moving an element would cut its flight short. */
const pieces = computed(() =>
  [
    ...props.pile.filter(({ tile, isHidden }) => tile.blind || !isHidden).map(lying),
    ...props.tray.map(held),
  ].sort((a, b) => a.id - b.id),
)
</script>

<template>
  <div class="pieces fill" aria-hidden="true">
    <StageTile
      v-for="{ id, face, state, x, y, scale, level, shade } in pieces"
      :key="id"
      v-memo="[face, state, x, y, scale, level, shade]"
      v-bind="{ face, state, x, y, scale, level, shade }"
      :data-tile="id"
    />
  </div>
</template>

<style scoped>
.pieces {
  z-index: 1;
  will-change: transform;
  pointer-events: none;
  -webkit-user-select: none;
  user-select: none;
}
</style>
