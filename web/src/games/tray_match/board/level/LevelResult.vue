<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import SharedLink from '@/shared/ui/SharedLink.vue'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import ResultCard from '@/game-kit/results/ResultCard.vue'
import ResultFigures from '@/game-kit/results/ResultFigures.vue'
import { bestInWords, useBests } from '../../bests'
import type { View } from '../../types'
import { tilesLeft } from '../narration'
import { isFull } from '../position'
import { useNextLevel } from './useNextLevel'

const props = defineProps<{ snapshot: Snapshot; view: View; won: boolean }>()
const { t } = useI18n()
const bests = useBests()
const { begin, underWay, link, showsLink } = useNextLevel(
  () => props.snapshot,
  () => props.view,
)

const title = computed(() => {
  if (props.won) return t('tray_match.won')
  return t(isFull(props.view) ? 'tray_match.filled' : 'tray_match.lost')
})
const best = computed(() =>
  bests.standing(props.snapshot, props.won ? props.view.power_ups_used : null),
)
const bestLine = computed(() => {
  if (best.value?.isNew) return t('tray_match.newBest')
  return best.value && t('tray_match.best', { result: bestInWords(best.value) })
})
const note = computed(() => {
  if (!props.won) return t('tray_match.notes.winnable')
  return props.snapshot.variant ? '' : t('tray_match.notes.unranked')
})
const ways = computed(() =>
  props.won ? (['next', 'retry'] as const) : (['retry', 'next'] as const),
)
</script>

<template>
  <div>
    <ResultCard :seal="won ? 'crown' : 'flag'" :title="title">
      <ResultFigures :best="bestLine" :is-new-best="best?.isNew">
        <div v-if="won">
          <dt>{{ $t('tray_match.powerUpsUsed') }}</dt>
          <dd data-test="used">{{ view.power_ups_used }}</dd>
        </div>
        <div v-else>
          <dt>{{ $t('tray_match.left') }}</dt>
          <dd>{{ tilesLeft(view) }}</dd>
        </div>
        <div>
          <dt>{{ $t('tray_match.time') }}</dt>
          <dd>{{ minutesAndSeconds(snapshot.elapsed_seconds ?? 0) }}</dd>
        </div>
        <template #note>
          <p v-if="note" class="small-print" data-test="note">{{ note }}</p>
        </template>
      </ResultFigures>
      <div class="side-by-side">
        <VanButton
          v-for="(way, index) in ways"
          :key="way"
          :type="index === 0 ? 'primary' : 'default'"
          :loading="underWay === way"
          :loading-text="$t('table.dealing')"
          :data-test="way"
          @click="begin(way)"
        >
          {{ $t(`tray_match.${way}`) }}
        </VanButton>
      </div>
      <div class="lesser">
        <button type="button" class="text-button" data-test="share" @click="begin('share')">
          <AppIcon name="qr" />{{ $t('tray_match.share') }}
        </button>
        <RouterLink to="/tray" class="text-button">{{ $t('tray_match.change') }}</RouterLink>
      </div>
    </ResultCard>
    <Teleport to="body">
      <AppSheet v-model="showsLink" :title="$t('tray_match.share')">
        <SharedLink :link="link">{{ $t('tray_match.shareHow') }}</SharedLink>
      </AppSheet>
    </Teleport>
  </div>
</template>

<style scoped>
.result {
  padding: 0.875rem 1rem 0.375rem;
}

.result :deep(header) {
  margin-bottom: 0.125rem;
}

.result :deep(.best) {
  font-size: 0.9375rem;
}

.side-by-side .van-button {
  padding: 0.25rem;
}

.lesser {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-around;
  margin-top: -0.25rem;
  font-size: 0.9375rem;
}

.text-button {
  display: flex;
  align-items: center;
}

.text-button .icon {
  margin-right: 0.25rem;
}
</style>
