<script setup lang="ts">
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import ReplayPlayer from './ReplayPlayer.vue'
import AccessGate from '@/features/account/sign-in/AccessGate.vue'
import { clientOf } from '@/game-kit/registry'
import { errorKey } from '@/shared/i18n'
import { useFetched } from '@/shared/session/useFetched'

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
    <MessageLayout v-if="error" :title="$t('records.replay')" :text="$t(errorKey(error))" />
    <MessageLayout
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
