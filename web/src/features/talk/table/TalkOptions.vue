<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import { useTableSession } from '@/game-kit/table/session'
import type { Snapshot } from '@/shared/api/types'
import { draftText } from '@/shared/platform/storage/drafts'
import { useSettings } from '@/shared/settings'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { useNotice } from '@/shared/ui/notice'
import { callUrlIn } from './call-url'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
const settings = useSettings()
const notice = useNotice()
const pasted = draftText(`callUrl.${props.snapshot.id}`)
const isWrong = ref(false)

async function setCall() {
  const call_url = callUrlIn(pasted.value)
  isWrong.value = !call_url
  if (call_url && (await table.command('call-url', { call_url }))) pasted.value = ''
}

async function removeCall() {
  const { call_url } = props.snapshot
  if (!(await table.command('call-url', { call_url: null }))) return
  notice.offerUndo('talk.video.removed', () => void table.command('call-url', { call_url }))
}
</script>

<template>
  <div class="spaced">
    <SwitchRow v-model="settings.muted" :label="$t('chat.mute')" />
    <template v-if="table.isOwner && snapshot.status !== 'finished'">
      <SwitchRow
        :model-value="snapshot.spectators_may_talk"
        :label="$t('talk.spectatorsMayTalk')"
        @update:model-value="table.command('spectator-talk', { on: $event })"
      />
      <VanButton v-if="snapshot.call_url" @click="removeCall">
        {{ $t('talk.video.remove') }}
      </VanButton>
      <form v-else class="spaced" @submit.prevent="setCall">
        <TextField
          v-model="pasted"
          :label="$t('talk.video.label')"
          :hint="$t('talk.video.hint')"
          inputmode="url"
          :most-characters="2000"
        />
        <p v-if="isWrong" class="caution" role="alert">{{ $t('talk.video.wrong') }}</p>
        <VanButton native-type="submit">{{ $t('talk.video.save') }}</VanButton>
      </form>
    </template>
  </div>
</template>
