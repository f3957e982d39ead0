<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { GAMES } from '@/games'
import { useNotice } from '@/stores/notice'
import { BOT_LEVELS, LENGTHS, PACES, useQuickPlay } from '@/stores/quick-play'
import { useSession } from '@/stores/session'
import { useSignUps } from '@/stores/sign-ups'
import AppSheet from './AppSheet.vue'
import ChoiceRow from './ChoiceRow.vue'
import FormRow from './FormRow.vue'
import { rulesName } from './rules-name'

const SignUpsClosed = defineAsyncComponent(() => import('./account/SignUpsClosed.vue'))

const props = defineProps<{ game: string }>()
const router = useRouter()
const session = useSession()
const signUps = useSignUps()
const notice = useNotice()
const quickPlay = useQuickPlay()

const name = ref(session.name)
const isStarting = ref(false)
const isChoosingRules = ref(false)
const options = computed(() => GAMES[props.game]?.chosenOptions?.())

watch(
  () => session.name,
  (current) => (name.value = current),
)

/** So that the way to the lobby offers the same name. */
function rememberName() {
  if (!session.token) session.name = name.value.trim()
}

async function start() {
  if (isStarting.value) return
  isStarting.value = true
  await notice.attempt(async () => {
    const id = await quickPlay.start(
      { ...options.value, game: props.game },
      name.value.trim() || session.suggestedName,
    )
    await router.push(`/t/${id}`)
  })
  isStarting.value = false
}
</script>

<template>
  <SignUpsClosed v-if="signUps.turnsMeAway" />
  <form v-else class="quick-play paper paper-card" @submit.prevent="start">
    <FormRow v-slot="{ labelId }" :label="$t('home.name')">
      <input
        v-model="name"
        class="text-input"
        :readonly="session.user?.has_password"
        :aria-labelledby="labelId"
        :placeholder="session.suggestedName"
        maxlength="100"
        autocomplete="nickname"
        dir="auto"
        @change="rememberName"
      />
    </FormRow>
    <ChoiceRow
      v-model="quickPlay.level"
      :label="$t('home.level')"
      :choices="BOT_LEVELS"
      :describe="(level) => $t(`bots.levels.${level}`)"
    />
    <ChoiceRow
      v-model="quickPlay.pace"
      :label="$t('home.pace')"
      :choices="PACES"
      :describe="(pace) => $t(`home.paces.${pace}`)"
    />
    <ChoiceRow
      v-model="quickPlay.length"
      :label="$t('home.length')"
      :choices="LENGTHS"
      :describe="(length) => $t(`home.lengths.${length}`)"
    />
    <div class="actions">
      <VanButton
        type="primary"
        native-type="submit"
        :loading="isStarting"
        :loading-text="$t('table.dealing')"
        data-test="quick-play"
      >
        {{ $t('home.play') }}
      </VanButton>
      <button
        v-if="options?.rules_name"
        type="button"
        class="rules"
        aria-haspopup="dialog"
        data-test="quick-rules"
        @click="isChoosingRules = true"
      >
        <bdi>{{ rulesName(options.rules_name) }}</bdi>
      </button>
    </div>
  </form>
  <AppSheet v-model="isChoosingRules" :title="$t('create.rules')">
    <div class="spaced">
      <component :is="GAMES[game]?.options" />
      <VanButton type="primary" @click="isChoosingRules = false">{{
        $t('create.useRules')
      }}</VanButton>
    </div>
  </AppSheet>
</template>

<style scoped>
.quick-play {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: minmax(0, 1fr);
}

input[readonly] {
  border-color: transparent;
  background: none;
}

.actions {
  display: flex;
  margin-top: 0.25rem;
}

.actions .van-button {
  flex: 1;
  min-height: 3.375rem;
}

.rules {
  width: calc(5rem + var(--larger) * 6);
  margin-left: 0.5rem;
  padding: 0 0.25rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  color: var(--accent);
  font-size: 0.875rem;
  line-height: 1.2;
}

.rules bdi {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: break-word;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
