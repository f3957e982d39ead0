<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import { clientOf } from '@/game-kit/registry'
import RoundLimitChoice from '@/game-kit/table/RoundLimitChoice.vue'
import { useTableSession } from '@/game-kit/table/session'
import ClockChoice from './ClockChoice.vue'

defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
</script>

<template>
  <div class="options spaced">
    <ClockChoice :seconds="snapshot.turn_seconds" />
    <template v-if="table.isOwner">
      <!-- The salt is shown once the round is over. -->
      <RoundLimitChoice
        :model-value="snapshot.rounds"
        :fewest="snapshot.round_number + (snapshot.deal?.salt ? 1 : 0)"
        @update:model-value="table.command('round-limit', { rounds: $event })"
      />
      <p class="small-print" role="status">
        {{ $t(snapshot.rounds ? 'evening.endsAfter' : 'evening.playsOn', { n: snapshot.rounds }) }}
      </p>
      <SwitchRow
        v-if="clientOf(snapshot.game).hasHints"
        :model-value="snapshot.hints"
        :label="$t(clientOf(snapshot.game).hintsLabel ?? 'setup.hints')"
        @update:model-value="table.command('hints', { on: $event })"
      />
    </template>
  </div>
</template>

<style scoped>
.options {
  --label-width: 100%;
}

.options > :not(:first-child):not(p) {
  padding-top: 0.5rem;
  border-top: 1px solid var(--rule);
}
</style>
