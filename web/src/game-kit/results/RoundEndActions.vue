<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useTableSession } from '@/game-kit/table/session'
import InterruptionAction from '../table/InterruptionAction.vue'
import { useMenuPage } from '../table/menu-page'
import ReadyMarks from '../seats/ReadyMarks.vue'
import { isQueueStage } from '../table/queue'
import { isMultiplayer, isWait, ownSeat } from '../table/roles'
import TurnClock from '../seats/TurnClock.vue'

const props = defineProps<{ snapshot: Snapshot }>()

const table = useTableSession()
const page = useMenuPage()
const mayAgree = computed(() => ownSeat(props.snapshot)?.ready === false)

const { run: ready, isRunning: isSending } = useTask(() => table.command('ready'))
</script>

<template>
  <div class="round-end" data-keep-clear>
    <ReadyMarks
      v-if="isMultiplayer(snapshot)"
      :seats="snapshot.seats"
      :is-awaited="snapshot.status === 'playing'"
    />
    <VanButton
      v-if="snapshot.status === 'finished'"
      type="primary"
      data-test="show-standings"
      @click="page = 'standings'"
    >
      {{ $t('table.standings') }}
    </VanButton>
    <p v-else-if="isWait(table.interruption)" role="status">
      {{ $t(`interruptions.${table.interruption}`) }}
    </p>
    <div v-else-if="isQueueStage(table.interruption)" class="queued">
      <p role="status">{{ $t(`interruptions.${table.interruption}`) }}</p>
      <InterruptionAction :interruption="table.interruption" />
    </div>
    <InterruptionAction v-else-if="table.interruption" :interruption="table.interruption" />
    <VanButton
      v-else-if="mayAgree"
      type="primary"
      :loading="isSending"
      :loading-text="$t('table.dealing')"
      data-test="next-round"
      @click="ready"
    >
      {{ $t('table.nextRound') }}
    </VanButton>
    <p v-else role="status">{{ $t('table.waitingForNextRound') }}</p>
    <TurnClock v-if="snapshot.clock" :clock="snapshot.clock" />
  </div>
</template>

<style scoped>
.round-end {
  display: flex;
  align-items: center;
}

.van-button,
p {
  flex: 1;
}

.queued {
  display: grid;
  flex: 1;
  justify-items: center;
}

.marks + .van-button,
.marks + .remedy {
  padding: 0 0.25rem;
  font-size: 1rem;
}

p {
  color: var(--ink-soft);
  font-size: 0.875rem;
  line-height: 1.2;
  text-align: center;
}

.clock {
  flex: none;
  width: 2.125rem;
  height: 2.125rem;
  margin-left: 0.375rem;
}
</style>
