<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { TableOptions } from '@/game-kit/contract'
import { clientOf, gamesForFriends, mainGame } from '@/game-kit/registry'
import { draftText } from '@/shared/platform/storage/drafts'
import { persisted } from '@/shared/platform/storage'
import { LENGTHS, roundsOf } from '@/game-kit/quick-play'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import GameChoice from './GameChoice.vue'
import { CLOCKS, PACES } from './play-choices'
import PlayChoices from './PlayChoices.vue'

const props = defineProps<{ firstGame?: string }>()
const router = useRouter()
const session = useSession()

const lastGame = persisted('tableGame', mainGame().name)
if (props.firstGame && gamesForFriends().includes(props.firstGame)) lastGame.value = props.firstGame
/** The plug-in that was chosen last time may not be listed yet, or any more. */
const game = computed({
  get: () => (gamesForFriends().includes(lastGame.value) ? lastGame.value : mainGame().name),
  set: (chosen) => (lastGame.value = chosen),
})
const client = computed(() => clientOf(game.value))
const optionsByGame = ref<Partial<Record<string, TableOptions>>>({})

const name = draftText('tableName')
const password = ref('')
const length = persisted('tableLength', '8', LENGTHS)
const clock = persisted('tableClock', '30', CLOCKS)
const pace = persisted('tablePace', 'natural', PACES)
const hints = persisted<boolean>('tableHints', true)
/** Never remembered, so that each table is listed by a choice of its own. */
const isListed = ref(false)

async function create() {
  const { id } = await session.call((routes) =>
    routes.createTable({
      ...(client.value.chosenOptions?.() ?? optionsByGame.value[game.value]),
      game: game.value,
      name: name.value.trim(),
      rounds: roundsOf(length.value),
      turn_seconds: Number(clock.value),
      pace: pace.value,
      hints: hints.value || !client.value.hasHints,
      is_private: !isListed.value,
      password: password.value.trim() || undefined,
    }),
  )
  name.value = ''
  await router.push(`/t/${id}`)
}
</script>

<template>
  <ActionForm :label="$t('create.submit')" :action="create">
    <GameChoice v-model="game" @change="optionsByGame[game] = $event" />
    <TextField
      v-model="name"
      :label="$t('create.name')"
      :placeholder="$t('common.ownersTable', { name: session.name })"
    />
    <PlayChoices
      v-model:length="length"
      v-model:clock="clock"
      v-model:pace="pace"
      v-model:hints="hints"
      :game="game"
    />
    <SwitchRow v-model="isListed" :label="$t('listing.switch')" />
    <TextField
      v-model="password"
      :label="$t('create.password')"
      autocomplete="off"
      autocorrect="off"
    />
  </ActionForm>
</template>
