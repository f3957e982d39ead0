<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { useTaps } from '@/game-kit/solo/useTaps'
import { isPortrait } from '@/shared/platform/preferences'
import { onResized } from '@/shared/platform/resize'
import { pictureLabelOf } from '../../faces/themes'
import type { Card, View } from '../../types'
import { arrange, cellSize, placeAfter } from './arrangement'
import BoardCard from './BoardCard.vue'

const props = defineProps<{ view: View; isPlayable?: boolean; pressed?: readonly number[] }>()
const emit = defineEmits<{ tap: [id: number] }>()
const taps = useTaps((id) => emit('tap', id))
const root = useTemplateRef('root')

const room = ref({ width: 0, height: 0 })
onMounted(measure)
onResized(root, measure)

function measure() {
  if (root.value) room.value = { width: root.value.clientWidth, height: root.value.clientHeight }
}

// Apart, so that a new view of the same grid does not arrange it again.
const gridColumns = computed(() => props.view.grid_cols)
const gridRows = computed(() => props.view.grid_rows)
const layout = computed(() => arrange(gridColumns.value, gridRows.value, isPortrait.value))
const cards = computed(() => layout.value.order.map((id) => props.view.cards[id] as Card))

const style = computed(() => {
  const { columns, rows } = layout.value
  const { width, height } = cellSize(columns, rows, room.value, props.view.theme === null)
  const margin = Math.round(Math.min(width, height) * 0.04)
  return {
    gridTemplate: `repeat(${rows}, ${height}px) / repeat(${columns}, ${width}px)`,
    '--margin': `${margin}px`,
    '--side': `${Math.min(width, height) - 2 * margin}px`,
  }
})

function placeOf(id: number) {
  const { order, columns } = layout.value
  const place = order.indexOf(id)
  return { row: Math.floor(place / columns) + 1, column: (place % columns) + 1 }
}

/** The one card that Tab stops at. */
const cursor = ref(0)

function withCard(event: Event, use: (id: number) => void) {
  const card = (event.target as Element).closest<HTMLElement>('button[data-id]')
  if (card) use(Number(card.dataset.id))
}

function steer(event: KeyboardEvent) {
  const { order, columns } = layout.value
  const place = placeAfter(event.key, order.indexOf(cursor.value), columns, order.length)
  if (place === undefined) return
  event.preventDefault()
  root.value?.querySelector<HTMLElement>(`[data-id="${order[place]}"]`)?.focus()
}

defineExpose({ placeOf })
</script>

<template>
  <div ref="root" class="room" data-keep-clear="if-room">
    <div
      class="grid fill"
      :class="{ celebrating: isPlayable && view.result?.won }"
      :style="style"
      role="group"
      :aria-label="$t('memory_match.board')"
      data-fast-taps
      data-test="cards"
      v-on="taps"
      @focusin="withCard($event, (id) => (cursor = id))"
      @keydown.exact="steer"
    >
      <BoardCard
        v-for="{ id, state, face, picture, language } in cards"
        :key="id"
        v-memo="[
          state,
          face,
          pictureLabelOf({ picture }),
          view.theme,
          layout,
          isPlayable,
          id === cursor,
          pressed?.includes(id),
          state === 'face_up' && view.mismatch,
        ]"
        v-bind="placeOf(id)"
        :state="state"
        :face="face"
        :theme="view.theme"
        :picture-label="pictureLabelOf({ picture })"
        :language="language"
        :is-button="isPlayable"
        :is-pressed="state === 'face_down' && !!pressed?.includes(id)"
        :is-wrong="state === 'face_up' && view.mismatch"
        :tabindex="isPlayable ? (id === cursor ? 0 : -1) : undefined"
        :data-id="id"
      />
    </div>
  </div>
</template>

<style scoped>
.room {
  position: relative;
}

.grid {
  display: grid;
  align-content: center;
  justify-content: center;
}

.celebrating .board-card {
  animation: hop 0.55s calc(0.3s + var(--wave) * 0.05s) ease-in-out;
}

@keyframes hop {
  50% {
    transform: translateY(-16%) rotate(-5deg) scale(1.1);
  }
}
</style>
