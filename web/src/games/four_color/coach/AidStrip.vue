<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import PointsMeter from '../house_rules/PointsMeter.vue'
import type { Aids, Card, View } from '../types'
import TrashCount from './TrashCount.vue'
import WaitList from './WaitList.vue'

const props = defineProps<{
  view: View
  aids: Aids | null
  allowsHints: boolean
  /** Some cards in the hand are ticked. */
  hasMarks: boolean
  raisedCard?: Card
}>()
/** For the discard that is being considered, or else for the hand as it is. */
const waits = computed(
  () => (props.raisedCard && props.aids?.waits_after[props.raisedCard]) ?? props.aids?.waits,
)
/** So many waits need the whole line, and leave no trash but the card that is to go. */
const showsTrash = computed(() => !props.view.result && (waits.value?.length ?? 0) <= 8)
</script>

<template>
  <div class="aids" data-test="aids">
    <PointsMeter v-if="view.seat !== null && !view.result" class="tally" :view="view" />
    <TrashCount v-if="view.trash !== null && showsTrash" class="tally" :count="view.trash" />
    <span v-if="!allowsHints" class="one-line">{{ $t('terms.hintsOff') }}</span>
    <WaitList v-else-if="waits?.length" :waits="waits" />
    <span v-else-if="hasMarks" class="one-line">
      <AppIcon name="check" />
      <span class="in-full">{{ $t('four_color.coach.legend') }}</span>
      <span class="in-short">{{ $t('four_color.coach.shortLegend') }}</span>
    </span>
  </div>
</template>

<style scoped>
.aids {
  display: flex;
  align-items: center;
  justify-content: center;
  min-width: 0;
  height: 1.5rem;
  padding: 0 0.375rem;
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  white-space: nowrap;
}

.aids > * + * {
  margin-left: 0.5rem;
}

/* Beside a tally, there is no room for the legend in full, or for the sum of several waits. */
.in-short,
.tally + * .in-full,
.tally + .waits :deep(.wait + .wait + .total) {
  display: none;
}

.tally + * .in-short {
  display: inline;
}

.one-line .icon {
  margin: -0.125rem 0.25rem 0 1px;
  border-radius: 50%;
  background: var(--felt-lit);
  box-shadow: 0 0 0 1px var(--on-felt);
  font-size: 0.625rem;
  stroke-width: 3;
}
</style>
