<script setup lang="ts">
import { inTenths } from '@/shared/ui/numbers'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import ResultFigures from '@/game-kit/results/ResultFigures.vue'
import { useBests } from '../../bests'
import type { View } from '../../types'

const props = defineProps<{ snapshot: Snapshot; view: View }>()
const { t } = useI18n()
const bests = useBests()

const best = computed(() =>
  bests.standing(props.snapshot, props.view.result?.won ? props.view.moves_count : null),
)
const bestInWords = computed(() => {
  if (!best.value) return undefined
  const { cost, seconds, isNew } = best.value
  const figures = { n: cost, time: minutesAndSeconds(seconds) }
  return t(isNew ? 'memory_match.newBest' : 'memory_match.best', figures)
})
</script>

<template>
  <ResultFigures :best="bestInWords" :is-new-best="best?.isNew">
    <div>
      <dt>{{ $t('memory_match.moves') }}</dt>
      <dd data-test="moves">{{ view.moves_count }}</dd>
    </div>
    <div v-if="view.result?.won">
      <dt>{{ $t('memory_match.time') }}</dt>
      <dd data-test="time">{{ minutesAndSeconds(snapshot.elapsed_seconds ?? 0) }}</dd>
    </div>
    <div v-else>
      <dt>{{ $t('memory_match.found') }}</dt>
      <dd data-test="pairs">{{ view.matched_pairs }}/{{ view.total_pairs }}</dd>
    </div>
    <template #note>
      <p v-if="view.perfect_average" class="small-print" data-test="perfect">
        {{ $t('memory_match.perfect', { n: inTenths(view.perfect_average) }) }}
      </p></template
    >
  </ResultFigures>
</template>
