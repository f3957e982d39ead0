<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { clientOf, GAMES, gameTitle, plugIns, type TableOptions } from '@/games'
import { persisted } from '@/platform/storage'
import { LENGTHS, roundsOf } from '@/stores/quick-play'
import { useSession } from '@/stores/session'
import ActionForm from '../ActionForm.vue'
import ChoiceRow from '../ChoiceRow.vue'
import SwitchRow from '../SwitchRow.vue'
import TextField from '../TextField.vue'

const CLOCKS = ['15', '30', '60', '0'] as const
/** Not `instant`, where a wait would tell the others that someone could claim. */
const PACES = ['natural', 'brisk'] as const
const PRIVACIES = ['listed', 'invited'] as const
const HOUSE_GAME: string = 'four_color'

const props = defineProps<{ firstGame?: string }>()
const router = useRouter()
const session = useSession()

const games = computed(() => [
  ...Object.keys(GAMES).filter((name) => !GAMES[name]?.isSolitaire),
  ...plugIns().map(({ name }) => name),
])
const lastGame = persisted('tableGame', HOUSE_GAME)
if (props.firstGame && games.value.includes(props.firstGame)) lastGame.value = props.firstGame
/** The plug-in that was chosen last time may not be listed yet, or any more. */
const game = computed({
  get: () => (games.value.includes(lastGame.value) ? lastGame.value : HOUSE_GAME),
  set: (chosen) => (lastGame.value = chosen),
})
const client = computed(() => clientOf(game.value))
const optionsByGame = ref<Partial<Record<string, TableOptions>>>({})

const name = ref('')
const password = ref('')
const length = persisted('tableLength', '8', LENGTHS)
const clock = persisted('tableClock', '30', CLOCKS)
const pace = persisted('tablePace', 'natural', PACES)
const hints = persisted<boolean>('tableHints', true)
const privacy = persisted('tablePrivacy', 'listed', PRIVACIES)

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
      is_private: privacy.value === 'invited',
      password: password.value.trim() || undefined,
    }),
  )
  await router.push(`/t/${id}`)
}
</script>

<template>
  <ActionForm :label="$t('create.submit')" :action="create">
    <ChoiceRow
      v-model="game"
      :class="{ 'with-plug-ins': plugIns().length }"
      :label="$t('create.game')"
      :choices="games"
      :describe="gameTitle"
    />
    <component :is="client.options" v-if="client.options" @change="optionsByGame[game] = $event" />
    <TextField
      v-model="name"
      :label="$t('create.name')"
      :placeholder="$t('common.ownersTable', { name: session.name })"
    />
    <ChoiceRow
      v-model="length"
      :label="$t('home.length')"
      :choices="LENGTHS"
      :describe="(choice) => $t(`home.lengths.${choice}`)"
    />
    <ChoiceRow
      v-model="clock"
      :label="$t('create.clock')"
      :choices="CLOCKS"
      :describe="(n) => (n === '0' ? $t('create.noClock') : $t('create.seconds', { n }))"
    />
    <ChoiceRow
      v-model="pace"
      :label="$t('home.pace')"
      :choices="PACES"
      :describe="(choice) => $t(`home.paces.${choice}`)"
    />
    <ChoiceRow
      v-model="privacy"
      :label="$t('create.privacy')"
      :choices="PRIVACIES"
      :describe="(choice) => $t(`create.privacies.${choice}`)"
    />
    <SwitchRow
      v-if="client.hasHints"
      v-model="hints"
      :label="$t(client.hintsLabel ?? 'create.hints')"
    />
    <TextField
      v-model="password"
      :label="$t('create.password')"
      autocomplete="off"
      autocorrect="off"
    />
  </ActionForm>
</template>

<style scoped>
/* There may be any number, with titles of any length. */
.with-plug-ins :deep(label) {
  flex-basis: 40%;
  min-width: 0;
}

.with-plug-ins :deep(.face) {
  word-break: break-word;
}
</style>
