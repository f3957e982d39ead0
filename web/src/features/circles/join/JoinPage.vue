<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import NameGate from '@/features/account/sign-in/NameGate.vue'
import ReturningUserOptions from '@/features/account/sign-in/ReturningUserOptions.vue'
import { useSignUps } from '@/shared/session/sign-ups'
import { ApiError } from '@/shared/api/http'
import type { Circle, Wire } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { readMoveFragment } from '@/shared/platform/links'
import { isolated } from '@/shared/platform/text'
import { useSession } from '@/shared/session'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { useNotice } from '@/shared/ui/notice'
import { previewInvitation } from '../api'
import CircleList from '../own/CircleList.vue'
import { useOwnCircles } from '../own/store'
import EntryForm from './EntryForm.vue'

const WORDING = {
  'errors.same_member': 'joining.forSomeoneElse',
  'errors.invitation_required': 'errors.invite_not_found',
}

const route = useRoute()
const router = useRouter()
const session = useSession()
const signUps = useSignUps()
const notice = useNotice()
const own = useOwnCircles()

const code = computed(() => readMoveFragment(route.hash).code)
const preview = shallowRef<Wire['Preview'] | null>(null)
const failure = shallowRef<unknown>(null)
const isDead = computed(
  () => !code.value || (failure.value instanceof ApiError && failure.value.isFinal),
)
/** Whether the server has just said which circles the viewer is in. */
const isViewerKnown = shallowRef(false)

async function look() {
  const asked = code.value
  preview.value = failure.value = null
  if (!asked) return
  try {
    const found = await previewInvitation(asked)
    if (asked === code.value) preview.value = found
  } catch (error) {
    if (asked === code.value) failure.value = error
  }
}
watch(code, look, { immediate: true })

async function learnViewer() {
  // If this fails, a member sees the form, and joining again does no harm.
  if (session.token) await Promise.allSettled([session.restore(), own.refresh()])
  isViewerKnown.value = true
}
watch(() => session.token, learnViewer, { immediate: true })

const goesStraightIn = computed(() => {
  const { id, restores } = preview.value ?? {}
  return isViewerKnown.value && restores === null && !!own.list?.some((each) => each.id === id)
})
watch(goesStraightIn, (goes) => goes && router.replace(`/c/${preview.value?.id}`))

// Only a tap joins: WeChat and link previews open the page before the person does.
async function join() {
  const body = { invite: code.value }
  const circle = await session.call(({ post }) => post<Circle>('/circles/join', body))
  await router.replace(`/c/${circle.id}`)
}
</script>

<template>
  <EntryLayout v-if="isDead" :title="$t('joining.dead')" data-test="dead-link">
    <p role="alert">{{ $t(code ? 'joining.askAgain' : 'move.incomplete') }}</p>
    <ReturningUserOptions />
    <CircleList />
    <VanButton to="/">{{ $t('common.home') }}</VanButton>
  </EntryLayout>
  <EntryLayout v-else-if="failure" :title="$t('circle.closed')">
    <p role="alert">{{ $t(errorKey(failure)) }}</p>
    <VanButton type="primary" @click="look">{{ $t('common.retry') }}</VanButton>
  </EntryLayout>
  <MessageLayout
    v-else-if="!preview || !isViewerKnown || goesStraightIn"
    is-waiting
    :title="$t('circle.opening')"
    :text="$t('connection.moment')"
  />
  <NameGate v-else-if="!session.token && signUps.mode === 'closed'" />
  <EntryLayout v-else :title="preview.name" data-test="join">
    <template v-if="preview.restores !== null">
      <p class="lead">{{ $t('joining.restores', { name: isolated(preview.restores) }) }}</p>
      <p class="small-print">{{ $t('joining.restoresOnce') }}</p>
    </template>
    <p v-else class="lead">{{ $t('joining.invited', preview.member_count) }}</p>
    <EntryForm
      :label="$t(preview.restores === null ? 'joining.join' : 'joining.takeBack')"
      :action="join"
      :invitation="code"
      :suggested-name="preview.restores ?? undefined"
      :wording="WORDING"
    >
      <p v-if="session.token" class="caution">
        {{ $t('joining.as', { name: isolated(session.name) }) }}
      </p>
    </EntryForm>
    <button
      v-if="session.token"
      type="button"
      class="text-button"
      @click="notice.attempt(session.signOut)"
    >
      {{ $t('joining.someoneElse') }}
    </button>
  </EntryLayout>
</template>

<style scoped>
.lead {
  font-size: 1.125rem;
  overflow-wrap: break-word;
}
</style>
