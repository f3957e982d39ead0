<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import FinalStandings from '@/game-kit/results/FinalStandings.vue'
import RoundEndActions from '@/game-kit/results/RoundEndActions.vue'
import ChatButton from '@/game-kit/remarks/ChatButton.vue'
import MenuButton from '@/game-kit/table/MenuButton.vue'
import RemarkBubble from '@/game-kit/remarks/RemarkBubble.vue'
import ResultCard from '@/game-kit/results/ResultCard.vue'
import { headline } from '../../outcome'
import type { Result, View } from '../../types'
import SoloResult from './SoloResult.vue'

const props = defineProps<{ snapshot: Snapshot; view: View; result: Result }>()
defineEmits<{ restart: [] }>()

const standings = computed(() =>
  props.snapshot.seats.map(({ user }, seat) => ({ user, score: props.result.scores[seat] ?? 0 })),
)
</script>

<template>
  <ResultCard
    :seal="result.won ? 'crown' : 'clock'"
    :title="headline(result, snapshot.seats, view.seat)"
  >
    <template #tools>
      <ChatButton />
      <MenuButton />
    </template>
    <template v-if="standings.length > 1">
      <p v-if="!result.won" class="small-print">{{ $t('memory_match.timeUp') }}</p>
      <FinalStandings v-slot="{ index }" :seats="standings">
        <RemarkBubble :seat="index" above />
      </FinalStandings>
      <RoundEndActions :snapshot="snapshot" />
    </template>
    <template v-else>
      <SoloResult :snapshot="snapshot" :view="view" />
      <div class="actions">
        <VanButton
          v-if="view.seat !== null && snapshot.status === 'playing'"
          type="primary"
          data-test="play-again"
          @click="$emit('restart')"
        >
          {{ $t('memory_match.playAgain') }}
        </VanButton>
        <VanButton to="/memory">{{ $t('memory_match.change') }}</VanButton>
      </div>
    </template>
  </ResultCard>
</template>

<style scoped>
.result :deep(.standings li) {
  position: relative;
  padding: 0.1875rem 0.75rem;
}

.actions {
  display: flex;
}

.actions .van-button {
  flex: 1 1 auto;
  padding: 0.25rem 0.5rem;
}

.actions .van-button + .van-button {
  margin-left: 0.5rem;
}
</style>
