<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { useRouter } from 'vue-router'
import { exitOf } from '@/game-kit/table/exit'
import type { Snapshot } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import { useTableSession } from '@/game-kit/table/session'
import FinalStandings from '@/game-kit/results/FinalStandings.vue'
import { isMultiplayer } from '@/game-kit/table/roles'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
const session = useSession()
const notice = useNotice()
const router = useRouter()

const { run: rematch, isRunning: isSending } = useTask(async () => {
  const next = await table.command('rematch')
  // With nobody to wait for, a waiting room would only be in the way.
  if (next?.status === 'waiting' && !isMultiplayer(props.snapshot)) {
    await notice.attempt(() => session.call((routes) => routes.command(next.id, 'start')))
  }
  if (next) await router.push(`/t/${next.id}`)
})
</script>

<template>
  <div class="spaced">
    <FinalStandings :seats="snapshot.seats" :former-players="snapshot.former_players" />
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
    <VanButton v-if="snapshot.status === 'finished'" :to="exitOf(snapshot).path">{{
      $t(exitOf(snapshot).label)
    }}</VanButton>
  </div>
</template>

<style scoped>
.offer {
  color: var(--accent);
  font-weight: 600;
  text-align: center;
}
</style>
