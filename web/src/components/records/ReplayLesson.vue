<script setup lang="ts">
import { computed } from 'vue'
import type { Replay } from '@/api/types'
import { GAMES } from '@/games'
import { frameBefore, useReview } from '@/records/review'

/** The seat's lesson, if it has one at the frame with this `index`. */
const props = defineProps<{
  replay: Replay
  index: number
  tableId: string
  round: number
  seat: number
}>()
const { value: lessons } = useReview(props)
const lesson = computed(() =>
  lessons.value?.find(
    ({ event_index }) => frameBefore(props.replay.frames, event_index) === props.index,
  ),
)
</script>

<template>
  <aside v-if="lesson" class="paper">
    <component :is="GAMES[replay.record.game]?.lesson" :lesson="lesson" />
  </aside>
</template>

<style scoped>
aside {
  justify-self: center;
  width: calc(100% - 0.75rem);
  max-width: 40rem;
  margin-bottom: 0.375rem;
  padding: 0.375rem 0.625rem;
  border-radius: var(--radius);
  box-shadow: 0 0 0 2px var(--brass);
}
</style>
