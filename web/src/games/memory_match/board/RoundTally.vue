<script setup lang="ts">
import TallyBar from '@/game-kit/solo/TallyBar.vue'
import type { View } from '../types'

/** The slot is for a clock. */
defineProps<{ view: View }>()
</script>

<template>
  <TallyBar>
    <div>
      <dt>{{ $t('memory_match.moves') }}</dt>
      <dd data-test="moves">{{ view.moves_count }}</dd>
    </div>
    <div>
      <dt>{{ $t(view.max_face_up_count === 2 ? 'memory_match.pairs' : 'memory_match.sets') }}</dt>
      <dd data-test="pairs">
        {{ view.matched_pairs }}<small>/{{ view.total_pairs }}</small>
      </dd>
    </div>
    <div v-if="$slots.default">
      <dt>{{ $t(view.time_limit_seconds ? 'memory_match.timeLeft' : 'memory_match.time') }}</dt>
      <dd><slot /></dd>
    </div>
  </TallyBar>
</template>
