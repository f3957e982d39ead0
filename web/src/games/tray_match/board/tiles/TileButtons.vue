<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { guideFocus } from '@/shared/platform/focus'
import { faceName } from '../../faces/faces'
import type { Tile } from '../../types'
import type { Geometry } from './geometry'
import { SIZE } from '../position'
import { inReadingOrder, nearest, tileAfter } from './arrow-keys'
import { useTaps } from '@/game-kit/solo/useTaps'

/** Clear buttons over the free tiles. They never move, so no tile in flight can catch a tap. */
const props = defineProps<{ free: Tile[]; geometry: Geometry; hinted?: number }>()
const emit = defineEmits<{ tap: [id: number] }>()
const { t } = useI18n()
const root = useTemplateRef('root')
const taps = useTaps((id) => emit('tap', id))

const tiles = computed(() => inReadingOrder(props.free))
const lastFocused = shallowRef<Tile>()
/** The one tile that Tab stops at. */
const cursor = computed(() =>
  lastFocused.value ? nearest(tiles.value, lastFocused.value) : tiles.value[0],
)

const buttonOf = (id?: number) => root.value?.querySelector<HTMLElement>(`[data-id="${id}"]`)
const focusOn = (id?: number) => buttonOf(id)?.focus({ preventScroll: true })

watch(tiles, async () => {
  if (!root.value?.contains(document.activeElement)) return
  await nextTick()
  focusOn(cursor.value?.id)
})

function steer(event: KeyboardEvent) {
  // The focus passes from tile to tile, so a key held down would fill the tray.
  if (event.key === 'Enter' && event.repeat) event.preventDefault()
  const next = cursor.value && tileAfter(event.key, cursor.value, tiles.value)
  if (!next) return
  event.preventDefault()
  focusOn(next.id)
}

function placed(tile: Tile) {
  const { x, y } = props.geometry.onPile(tile)
  return { left: `${x}px`, top: `${y}px` }
}

function label({ face, x, y }: Tile) {
  const [row, column] = [y, x].map((units) => Math.floor(units / SIZE) + 1)
  return t('tray_match.tile', { face: faceName(face), row, column })
}

// A keyboard player starts at the first tile, and is taken to a hinted one.
onMounted(() => guideFocus(buttonOf(cursor.value?.id)))
watch(
  () => props.hinted,
  (id) => guideFocus(buttonOf(id)),
)
</script>

<template>
  <div
    ref="root"
    role="group"
    :aria-label="$t('tray_match.pile')"
    data-test="pile"
    v-on="taps"
    @keydown.exact="steer"
  >
    <button
      v-for="tile in tiles"
      :key="tile.id"
      type="button"
      :class="{ hinted: tile.id === hinted }"
      :style="placed(tile)"
      :tabindex="tile === cursor ? 0 : -1"
      :aria-label="label(tile)"
      :data-id="tile.id"
      @focus="lastFocused = tile"
    />
  </div>
</template>

<style scoped>
button {
  position: absolute;
  z-index: 2;
  width: var(--tile-width);
  height: var(--tile-height);
  border-radius: calc(var(--tile-width) * 0.16);
  /* A finger that slides a little has still tapped. */
  touch-action: pinch-zoom;
  -webkit-tap-highlight-color: transparent;
}

button:active {
  background: rgba(220, 183, 101, 0.3);
}

button:focus-visible {
  z-index: 3;
  box-shadow: inset 0 0 0 3px #2a2118;
}

.hinted::after {
  position: absolute;
  top: -2px;
  right: -2px;
  bottom: -2px;
  left: -2px;
  border: 4px solid #e8401a;
  border-radius: inherit;
  box-shadow:
    0 0 0 2px #fff3d6,
    0 0 0.875rem 0.25rem var(--brass-bright);
  content: '';
  animation: beckon 0.7s ease-in-out infinite alternate;
  pointer-events: none;
}

@keyframes beckon {
  to {
    transform: scale(1.1);
  }
}
</style>
