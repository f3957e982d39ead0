<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { useRouter } from 'vue-router'
import type { Snapshot } from '@/api/types'
import { useTask } from '@/platform/task'
import { useNotice } from '@/stores/notice'
import { useSession } from '@/stores/session'
import { useTable } from '@/stores/table'
import FinalStandings from '../FinalStandings.vue'
import { inCompany } from './roles'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTable()
const session = useSession()
const notice = useNotice()
const router = useRouter()

const { run: rematch, isRunning: isSending } = useTask(async () => {
  const next = await table.command('rematch')
  // With nobody to wait for, a waiting room would only be in the way.
  if (next?.status === 'waiting' && !inCompany(props.snapshot)) {
    await notice.attempt(() => session.call((routes) => routes.command(next.id, 'start')))
  }
  if (next) await router.push(`/t/${next.id}`)
})
</script>

<template>
  <div class="spaced">
    <FinalStandings :seats="snapshot.seats" />
    <template v-if="snapshot.status === 'finished'">
      <p v-if="snapshot.rematch_id" class="offer" role="status">{{ $t('rematch.offered') }}</p>
      <VanButton
        v-if="snapshot.seat !== null"
        type="primary"
        :disabled="isSending"
        data-test="rematch"
        @click="rematch"
      >
        {{ $t(snapshot.rematch_id ? 'rematch.join' : 'rematch.propose') }}
      </VanButton>
      <VanButton v-else-if="snapshot.rematch_id" type="primary" :to="`/t/${snapshot.rematch_id}`">
        {{ $t('rematch.follow') }}
      </VanButton>
    </template>
    <VanButton :to="`/t/${snapshot.id}/rounds`">{{ $t('records.rounds') }}</VanButton>
    <VanButton v-if="snapshot.status === 'finished'" to="/">{{ $t('common.home') }}</VanButton>
  </div>
</template>

<style scoped>
.offer {
  color: var(--accent);
  font-weight: 600;
  text-align: center;
}
</style>
