<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Replay, Wire } from '@/shared/api/types'
import { clientOf } from '@/game-kit/registry'
import { frameBefore, useReview } from './review'

/** The seat's finding, if it has one at the frame with this `index`. */
const props = defineProps<{
  replay: Replay
  index: number
  tableId: string
  round: number
  seat: number
}>()
const emit = defineEmits<{ show: [finding: Wire['ReviewFinding'] | undefined] }>()
const { value: findings } = useReview(props)
const finding = computed(() =>
  findings.value?.find(
    ({ event_index }) => frameBefore(props.replay.frames, event_index) === props.index,
  ),
)
watch(finding, (shown) => emit('show', shown), { immediate: true })
</script>

<template>
  <aside v-if="finding" class="paper">
    <component
      :is="clientOf(replay.record.game).reviewFinding"
      :finding="finding"
      :house-rules="replay.frames[0]?.view.house_rules"
    />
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
