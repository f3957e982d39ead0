<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { onBeforeUnmount, watch } from 'vue'
import ConnectionBanner from '@/components/ConnectionBanner.vue'
import MessagePage from '@/components/MessagePage.vue'
import AccessGate from '@/components/table/AccessGate.vue'
import TableInPlay from '@/components/table/TableInPlay.vue'
import WaitingRoom from '@/components/WaitingRoom.vue'
import { clientOf, gameTitle } from '@/games'
import { errorKey } from '@/locales'
import { useSession } from '@/stores/session'
import { useTable } from '@/stores/table'

const props = defineProps<{ id: string }>()
const session = useSession()
const table = useTable()
const { snapshot, refusal, isOffline } = storeToRefs(table)

const open = () => (session.token ? table.open(props.id) : table.close())

watch([() => props.id, () => session.token], open, { immediate: true })
onBeforeUnmount(table.close)
</script>

<template>
  <AccessGate :table-id="id" :refusal="refusal" @admitted="open">
    <MessagePage v-if="refusal" :title="$t('table.unavailable')" :text="$t(errorKey(refusal))" />
    <MessagePage
      v-else-if="!snapshot"
      is-waiting
      :title="$t('connection.opening')"
      :text="$t(isOffline ? 'connection.lost' : 'connection.moment')"
    />
    <template v-else>
      <WaitingRoom v-if="snapshot.status === 'waiting'" :snapshot="snapshot" />
      <TableInPlay v-else-if="snapshot.view" :snapshot="snapshot" :game="clientOf(snapshot.game)" />
      <MessagePage v-else :title="gameTitle(snapshot.game)" :text="$t('table.ended')" />
      <ConnectionBanner v-if="isOffline" />
    </template>
  </AccessGate>
</template>
