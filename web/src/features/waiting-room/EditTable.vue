<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, shallowRef } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import type { TableOptions } from '@/game-kit/contract'
import { clientOf } from '@/game-kit/registry'
import { isPerson } from '@/game-kit/table/roles'
import RoundLimitChoice from '@/game-kit/table/RoundLimitChoice.vue'
import { useTableSession } from '@/game-kit/table/session'

const props = defineProps<{ snapshot: Snapshot }>()
const emit = defineEmits<{ done: [] }>()
const table = useTableSession()
const client = computed(() => clientOf(props.snapshot.game))

const rounds = ref(props.snapshot.rounds)
const hints = ref(props.snapshot.hints)
/** Null while the table's own are to stay. */
const options = shallowRef<TableOptions | null>(null)
/** A game's `options` know nothing of this table, so they replace its own only if asked to. */
const choosesAfresh = ref(false)

const people = computed(() => props.snapshot.seats.filter(isPerson).length)
const lacksSeats = computed(() => (options.value?.seats ?? Infinity) < people.value)

const { run: apply, isRunning } = useTask(async () => {
  const { snapshot } = props
  const changes = [
    options.value && (() => table.command('rules', { ...options.value })),
    rounds.value !== snapshot.rounds &&
      (() => table.command('round-limit', { rounds: rounds.value })),
    hints.value !== snapshot.hints && (() => table.command('hints', { on: hints.value })),
  ]
  for (const send of changes) if (send && !(await send())) return
  emit('done')
})
</script>

<template>
  <div class="spaced" data-test="edit-table">
    <component
      :is="client.waitingOptions"
      v-if="client.waitingOptions"
      :snapshot="snapshot"
      @change="options = $event"
    />
    <component :is="client.options" v-else-if="choosesAfresh" @change="options = $event" />
    <VanButton v-else-if="client.options" @click="choosesAfresh = true">
      {{ $t('editTable.afresh') }}
    </VanButton>
    <RoundLimitChoice v-model="rounds" />
    <SwitchRow
      v-if="client.hasHints"
      v-model="hints"
      :label="$t(client.hintsLabel ?? 'setup.hints')"
    />
    <p v-if="lacksSeats" class="caution" role="alert">
      {{ $t('editTable.lacksSeats', { n: people }) }}
    </p>
    <p v-else-if="people > 1" class="small-print">{{ $t('editTable.othersAreTold') }}</p>
    <VanButton type="primary" :disabled="lacksSeats || isRunning" @click="apply">
      {{ $t('editTable.apply') }}
    </VanButton>
  </div>
</template>
