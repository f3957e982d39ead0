<script setup lang="ts">
import { onBeforeUnmount, toRefs, watch } from 'vue'
import ConnectionBanner from '@/game-kit/table/ConnectionBanner.vue'
import { exitOf } from '@/game-kit/table/exit'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import AccessGate from '@/features/account/sign-in/AccessGate.vue'
import TableInPlay from './TableInPlay.vue'
import TalkHost from '@/features/talk/table/TalkHost.vue'
import WaitingRoom from '@/features/waiting-room/WaitingRoom.vue'
import { clientOf, gameTitle } from '@/game-kit/registry'
import { errorKey } from '@/shared/i18n'
import { useSession } from '@/shared/session'
import { provideTableSession } from '@/game-kit/table/session'
import { useRemoteTable } from './remote-table'

const props = defineProps<{ id: string }>()
const session = useSession()
const table = useRemoteTable()
provideTableSession(table)
const { snapshot, refusal, isOffline } = toRefs(table)

const open = () => (session.token ? table.open(props.id) : table.close())

watch([() => props.id, () => session.token], open, { immediate: true })
onBeforeUnmount(table.close)
</script>

<template>
  <AccessGate :table-id="id" :refusal="refusal" @admitted="open">
    <MessageLayout v-if="refusal" :title="$t('table.unavailable')" :text="$t(errorKey(refusal))" />
    <MessageLayout
      v-else-if="!snapshot"
      is-waiting
      :title="$t('connection.opening')"
      :text="$t(isOffline ? 'connection.lost' : 'connection.moment')"
    />
    <TalkHost v-else :key="snapshot.id" :snapshot="snapshot">
      <WaitingRoom v-if="snapshot.status === 'waiting'" :snapshot="snapshot" />
      <TableInPlay v-else-if="snapshot.view" :snapshot="snapshot" :game="clientOf(snapshot.game)" />
      <MessageLayout
        v-else
        :title="gameTitle(snapshot.game)"
        :text="$t('table.ended')"
        :exit="exitOf(snapshot)"
      />
      <ConnectionBanner v-if="isOffline" />
    </TalkHost>
  </AccessGate>
</template>
