<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue'
import { useHiddenReport } from '@/features/notifications/useHiddenReport'
import { provideRemarks } from '@/game-kit/remarks/remarks'
import { isMultiplayer } from '@/game-kit/table/roles'
import { onChange } from '@/shared/api/changes'
import type { Snapshot } from '@/shared/api/types'

const TableTalk = defineAsyncComponent(() => import('./TableTalk.vue'))

/** Gives its talk to the one table in its slot. Someone alone with bots does not load it. */
const props = defineProps<{ snapshot: Snapshot }>()
const remarks = provideRemarks()
useHiddenReport(() => props.snapshot)

let hasHadCompany = false
function noteCompany() {
  remarks.hasTalk = hasHadCompany = true
}

watchEffect(() => {
  const { seat, seats, status, circle_id, spectators_may_talk } = props.snapshot
  if (isMultiplayer(props.snapshot) || seat === null || circle_id || spectators_may_talk) {
    noteCompany()
  }
  remarks.hasTalk = hasHadCompany || (status === 'waiting' && seats.length > 1)
})
onChange(
  () => props.snapshot.id,
  'chat',
  ({ about }) => about === 'chat' && noteCompany(),
)
</script>

<template>
  <slot />
  <TableTalk v-if="remarks.hasTalk" :snapshot="snapshot" />
</template>
