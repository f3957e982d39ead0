<script setup lang="ts">
import { ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import NameGate from '@/features/account/sign-in/NameGate.vue'
import { useSignUps } from '@/shared/session/sign-ups'
import type { Circle } from '@/shared/api/types'
import { clientOf } from '@/game-kit/registry'
import { errorKey } from '@/shared/i18n'
import { draftText } from '@/shared/platform/storage/drafts'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import EntryForm from '../join/EntryForm.vue'
import CircleList from './CircleList.vue'
import { useOwnCircles } from './store'
import { circleRoute } from '../api'

const BENEFITS = { link: 'qr', ledger: 'crown', call: 'chat' } as const

const router = useRouter()
const session = useSession()
const signUps = useSignUps()
const own = useOwnCircles()
const name = draftText('circleName')
const problem = ref<string | null>(null)

async function refresh() {
  problem.value = await own.refresh().then(() => null, errorKey)
}
watch(() => session.token, refresh, { immediate: true })

async function create() {
  const body = { name: name.value.trim() }
  const circle = await session.call(({ post }) => post<Circle>('/circles', body))
  // Its tables start with the rules that its founder plays. Its page shows them either way.
  const game = circle.table_setup.game
  const setup = { ...clientOf(game).chosenOptions?.(), game }
  await session
    .call(({ post }) => post(circleRoute(circle.id, 'table-setup'), setup))
    .catch(() => undefined)
  name.value = ''
  await router.replace(`/c/${circle.id}`)
}
</script>

<template>
  <NameGate v-if="signUps.areClosedToVisitor" />
  <EntryLayout v-else :title="$t(own.list?.length ? 'circle.plural' : 'circle.start')">
    <p v-if="problem" class="caution" role="alert">{{ $t(problem) }}</p>
    <CircleList />
    <h2 v-if="own.list?.length">{{ $t('circle.another') }}</h2>
    <ul v-else class="spaced">
      <li v-for="(icon, benefit) in BENEFITS" :key="benefit">
        <AppIcon :name="icon" />{{ $t(`circle.benefits.${benefit}`) }}
      </li>
    </ul>
    <EntryForm :label="$t('circle.create')" :action="create" :is-quiet="!!own.list?.length">
      <TextField
        v-model="name"
        :label="$t('circle.name')"
        :placeholder="$t('circle.sampleName')"
        required
      />
    </EntryForm>
    <p class="small-print">{{ $t('circle.howToJoin') }}</p>
  </EntryLayout>
</template>

<style scoped>
h2 {
  margin-top: 0.5rem;
  font-size: 1.1875rem;
}

ul {
  grid-gap: 0.375rem;
  padding-bottom: 0.75rem;
  border-bottom: 1px solid var(--rule);
}

li {
  display: flex;
}

.icon {
  margin-right: 0.625rem;
  color: var(--accent);
}
</style>
