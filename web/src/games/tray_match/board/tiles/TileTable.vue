<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { prefersReducedMotion } from '@/shared/platform/preferences'
import { onResized } from '@/shared/platform/resize'
import { geometryOf, type Box, type Extent, type Geometry } from './geometry'
import { survey, type Position } from '../position'
import TileButtons from './TileButtons.vue'
import TileStage from './TileStage.vue'
import TrayRack from './TrayRack.vue'
import { useClearing } from '../level/useClearing'

/** The pile and the tray, with slots for what goes above, over, between and below them. */
const props = defineProps<{
  level: Extent
  position: Position
  isPlayable?: boolean
  hinted?: number
}>()
defineEmits<{ tap: [id: number] }>()
const root = useTemplateRef('root')
const room = useTemplateRef('room')

const pile = computed(() => survey(props.position.tiles))
const free = computed(() => pile.value.flatMap(({ tile, depth }) => (depth === 0 ? tile : [])))
const tray = useClearing(
  () => props.position,
  () => prefersReducedMotion.value,
)
const isTight = computed(() => {
  const { tray, capacity, match_count } = props.position
  return capacity > match_count && tray.length >= capacity - 1
})

const geometry = shallowRef<Geometry>()
/** Counts layouts, so that tiles are put in their new places and do not fly there. */
const layouts = shallowRef(0)

function measure() {
  const slots = root.value?.querySelector('.rack ol')
  if (!root.value || !room.value || !slots) return
  const corner = root.value.getBoundingClientRect()
  const boxOf = (element: Element): Box => {
    const { left, top, width, height } = element.getBoundingClientRect()
    return { left: left - corner.left, top: top - corner.top, width, height }
  }
  geometry.value = geometryOf(props.level, boxOf(room.value), boxOf(slots))
  layouts.value++
}

onResized([root, room], measure)
</script>

<template>
  <div
    ref="root"
    class="tile-table"
    :style="
      geometry && { '--tile-width': `${geometry.width}px`, '--tile-height': `${geometry.height}px` }
    "
  >
    <div class="top"><slot name="top" /></div>
    <div ref="room" class="room" data-fast-taps>
      <TileButtons
        v-if="geometry && isPlayable"
        :free="free"
        :geometry="geometry"
        :hinted="hinted"
        @tap="$emit('tap', $event)"
      />
    </div>
    <div v-if="$slots.over" class="over"><slot name="over" /></div>
    <div class="between"><slot name="between" /></div>
    <TrayRack :tray="position.tray" :capacity="position.capacity" :is-tight="isTight" />
    <div v-if="$slots.foot" class="foot"><slot name="foot" /></div>
    <TileStage v-if="geometry" :key="layouts" :pile="pile" :tray="tray" :geometry="geometry" />
  </div>
</template>

<style scoped src="./table.css"></style>
