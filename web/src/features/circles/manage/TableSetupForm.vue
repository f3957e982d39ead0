<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import GameChoice from '@/features/lobby/GameChoice.vue'
import PlayChoices from '@/features/lobby/PlayChoices.vue'
import { callUrlIn } from '@/features/talk/table/call-url'
import type { TableOptions } from '@/game-kit/contract'
import { clientOf } from '@/game-kit/registry'
import { ApiError } from '@/shared/api/http'
import type { Circle } from '@/shared/api/types'
import { dropDraft } from '@/shared/platform/storage/drafts'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { useCircleChange } from '../useLiveCircle'
import { clockOf } from './table-setup'
import { useEditDraft } from './useEditDraft'

const props = defineProps<{ circle: Circle }>()
const emit = defineEmits<{ done: [] }>()
const change = useCircleChange()

const before = props.circle.table_setup
const game = ref(before.game)
const options = shallowRef<TableOptions>(before)
watch(game, (chosen) => (options.value = chosen === before.game ? before : {}), { flush: 'sync' })

const length = ref(String(before.rounds ?? 'open'))
const clock = ref(String(clockOf(before)))
const pace = ref(before.pace)
const hints = ref(before.hints)
const draftKey = `callUrl.${props.circle.id}`
const callText = useEditDraft(draftKey, before.call_url ?? '')

async function save() {
  const call_url = callUrlIn(callText.value)
  if (callText.value.trim() && !call_url) throw new ApiError(400, 'invalid_request')
  await change('table-setup', {
    game: game.value,
    config: options.value.config ?? {},
    seats: options.value.seats,
    rules_name: options.value.rules_name ?? '',
    rounds: Number(length.value) || null,
    turn_seconds: Number(clock.value),
    pace: pace.value,
    hints: hints.value || !clientOf(game.value).hasHints,
    call_url,
  })
  dropDraft(draftKey)
  emit('done')
}
</script>

<template>
  <ActionForm
    :label="$t('account.save')"
    :action="save"
    :wording="{ 'errors.invalid_request': 'managing.badCallUrl' }"
  >
    <p class="small-print">{{ $t('managing.setupIsFor') }}</p>
    <GameChoice v-model="game" :stored="before" @change="options = $event" />
    <PlayChoices
      v-model:length="length"
      v-model:clock="clock"
      v-model:pace="pace"
      v-model:hints="hints"
      :game="game"
    />
    <TextField
      v-model="callText"
      :label="$t('managing.callUrl')"
      :hint="$t('managing.callUrlHint')"
      inputmode="url"
      :most-characters="2000"
      autocomplete="off"
      dir="ltr"
    />
  </ActionForm>
</template>
