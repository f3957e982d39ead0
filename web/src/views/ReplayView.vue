<script setup lang="ts">
import MessagePage from '@/components/MessagePage.vue'
import ReplayPlayer from '@/components/records/ReplayPlayer.vue'
import AccessGate from '@/components/table/AccessGate.vue'
import { clientOf } from '@/games'
import { errorKey } from '@/locales'
import { useFetched } from '@/records/useFetched'

const props = defineProps<{ id: string; round: string | number }>()

const {
  value: replay,
  error,
  load,
} = useFetched(
  () => `${props.id}/${props.round}`,
  (routes) => routes.replay(props.id, Number(props.round)),
)
</script>

<template>
  <AccessGate :table-id="id" :refusal="error" @admitted="load()">
    <MessagePage v-if="error" :title="$t('records.replay')" :text="$t(errorKey(error))" />
    <MessagePage
      v-else-if="!replay"
      is-waiting
      :title="$t('records.replay')"
      :text="$t('connection.moment')"
    />
    <ReplayPlayer
      v-else
      :table-id="id"
      :round="Number(round)"
      :replay="replay"
      :game="clientOf(replay.record.game)"
    />
  </AccessGate>
</template>
