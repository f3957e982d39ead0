<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, defineAsyncComponent, ref } from 'vue'
import { clientOf } from '@/game-kit/registry'
import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { BOT_LEVELS, LENGTHS, PACES, useQuickPlay } from '@/game-kit/quick-play'
import { useSession } from '@/shared/session'
import { useSignUps } from '@/shared/session/sign-ups'
import AppSheet from '@/shared/ui/AppSheet.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import FormRow from '@/shared/ui/forms/FormRow.vue'
import { useNameDraft } from '@/shared/session/name-draft'
import { vMostCharacters } from '@/shared/ui/forms/most-characters'

const SignUpsClosed = defineAsyncComponent(
  () => import('@/features/account/sign-in/SignUpsClosed.vue'),
)

const props = defineProps<{ game: string }>()
const session = useSession()
const signUps = useSignUps()
const notice = useNotice()
const quickPlay = useQuickPlay()

const name = useNameDraft()
const isChoosingRules = ref(false)
const client = computed(() => clientOf(props.game))

/** So that the way to the lobby offers the same name. */
function rememberName() {
  if (!session.token) session.name = name.value.trim()
}

const { run: start, isRunning: isStarting } = useTask(() =>
  notice.attempt(async () => {
    const table = { ...client.value.chosenOptions?.(), game: props.game }
    await quickPlay.start(table, name.value.trim() || session.suggestedName)
  }),
)
</script>

<template>
  <SignUpsClosed v-if="signUps.areClosedToVisitor" />
  <form v-else class="quick-play paper paper-card" @submit.prevent="start">
    <FormRow v-slot="{ labelId }" :label="$t('home.name')">
      <input
        v-model="name"
        v-most-characters="100"
        class="text-input"
        :readonly="session.user?.has_password"
        :aria-labelledby="labelId"
        :placeholder="session.suggestedName"
        autocomplete="nickname"
        dir="auto"
        @change="rememberName"
      />
    </FormRow>
    <ChoiceRow
      v-model="quickPlay.level"
      :label="$t('setup.level')"
      :choices="BOT_LEVELS"
      :describe="(level) => $t(`bots.levels.${level}`)"
    />
    <ChoiceRow
      v-model="quickPlay.pace"
      :label="$t('setup.pace')"
      :choices="PACES"
      :describe="(pace) => $t(`setup.paces.${pace}`)"
    />
    <ChoiceRow
      v-model="quickPlay.length"
      :label="$t('setup.length')"
      :choices="LENGTHS"
      :describe="(length) => $t(`setup.lengths.${length}`)"
    />
    <div class="actions">
      <VanButton
        type="primary"
        native-type="submit"
        :loading="isStarting && !quickPlay.question"
        :loading-text="$t('table.dealing')"
        data-test="quick-play"
      >
        {{ $t('home.play') }}
      </VanButton>
      <button
        v-if="client.describeChosen"
        type="button"
        class="rules"
        aria-haspopup="dialog"
        data-test="quick-rules"
        @click="isChoosingRules = true"
      >
        <bdi>{{ client.describeChosen() }}</bdi>
      </button>
    </div>
  </form>
  <AppSheet v-model="isChoosingRules" :title="$t('setup.rules')">
    <div class="spaced">
      <component :is="client.options" />
      <VanButton type="primary" @click="isChoosingRules = false">{{
        $t('setup.useRules')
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
