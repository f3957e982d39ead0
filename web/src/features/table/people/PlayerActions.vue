<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat, Snapshot } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import { useTableSession } from '@/game-kit/table/session'

const USUAL_SECONDS = [0, 15, 30, 60]

/** What the owner can do for the person in one seat. */
const props = defineProps<{ snapshot: Snapshot; seat: Seat; index: number }>()
const emit = defineEmits<{ handedOver: [] }>()
const { t } = useI18n()
const table = useTableSession()

const choices = computed(() =>
  [...new Set([...USUAL_SECONDS, props.seat.extra_seconds])].sort((a, b) => a - b).map(String),
)
const describe = (n: string) => (n === '0' ? t('people.noExtra') : `+${n}`)
const giveTime = (n: string) =>
  table.command('extra-time', { seat_index: props.index, extra_seconds: Number(n) })

async function handOver() {
  if (await table.command('owner', { seat_index: props.index })) emit('handedOver')
}
</script>

<template>
  <div class="player-actions spaced">
    <ChoiceRow
      :model-value="String(seat.extra_seconds)"
      :label="$t('people.extraTime')"
      :choices="choices"
      :describe="describe"
      @update:model-value="giveTime"
    />
    <p class="small-print" role="status">
      {{
        $t(snapshot.turn_seconds ? 'people.clockOf' : 'people.noClock', {
          n: snapshot.turn_seconds + seat.extra_seconds,
        })
      }}
    </p>
    <template v-if="seat.user?.id !== snapshot.owner_id">
      <VanButton @click="handOver"><AppIcon name="crown" />{{ $t('people.handOver') }}</VanButton>
      <p class="small-print">{{ $t('people.handOverMeans') }}</p>
    </template>
  </div>
</template>

<style scoped>
.player-actions {
  --label-width: 100%;

  grid-gap: 0.375rem;
}
</style>
