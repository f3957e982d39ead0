<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import type { Snapshot } from '@/api/types'
import { useTask } from '@/platform/task'
import { useTable } from '@/stores/table'
import InterludeAction from './table/InterludeAction.vue'
import { useMenuPage } from './table/pages'
import ReadyMarks from './table/ReadyMarks.vue'
import { inCompany, ownSeat } from './table/roles'
import TurnClock from './TurnClock.vue'

const props = defineProps<{ snapshot: Snapshot }>()

const table = useTable()
const page = useMenuPage()
const mayAgree = computed(() => ownSeat(props.snapshot)?.ready === false)

const { run: ready, isRunning: isSending } = useTask(() => table.command('ready'))
</script>

<template>
  <div class="round-end">
    <ReadyMarks
      v-if="inCompany(snapshot)"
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
    <p v-else-if="table.interlude === 'paused' || table.interlude === 'asked'" role="status">
      {{ $t(`interludes.${table.interlude}`) }}
    </p>
    <InterludeAction v-else-if="table.interlude" :interlude="table.interlude" />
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
