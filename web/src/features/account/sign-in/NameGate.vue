<script setup lang="ts">
import { computed, ref } from 'vue'
import { ApiError } from '@/shared/api/http'
import { useSession } from '@/shared/session'
import { useNameDraft } from '@/shared/session/name-draft'
import { useSignUps } from '@/shared/session/sign-ups'
import SignInForm from './SignInForm.vue'
import ReturningUserOptions from './ReturningUserOptions.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import TextField from '@/shared/ui/forms/TextField.vue'

/** `invitation` is the id of the table whose link was opened. */
const props = defineProps<{ invitation?: string; afterEntry?: () => unknown }>()
const session = useSession()
const signUps = useSignUps()
const name = useNameDraft('name', session.suggestedName)
const hasPassword = ref(session.signedOut === 'member')
const wasRefused = ref(false)

/** Why a name is not enough, if it is not. */
const obstacle = computed(() => {
  if (signUps.mode !== 'invited') return signUps.mode === 'closed' ? 'closed' : null
  if (!props.invitation) return 'invited'
  return wasRefused.value ? 'expired' : null
})

async function enterAsGuest() {
  try {
    await session.enterAsGuest(name.value.trim() || session.suggestedName, props.invitation)
  } catch (error) {
    wasRefused.value = error instanceof ApiError && error.code === 'invitation_required'
    throw error
  }
  props.afterEntry?.()
}
</script>

<template>
  <EntryLayout v-if="obstacle" :title="$t(`account.signUps.${obstacle}.title`)">
    <ReturningUserOptions :after-switch="afterEntry" />
    <SignInForm data-test="sign-ups-closed" :after-sign-in="afterEntry">
      <p class="caution" role="status">{{ $t(`account.signUps.${obstacle}.text`) }}</p>
      <p>{{ $t('account.membersSignIn') }}</p>
    </SignInForm>
  </EntryLayout>
  <EntryLayout v-else :title="$t(hasPassword ? 'account.welcomeBack' : 'account.welcome')">
    <ReturningUserOptions :after-switch="afterEntry" />
    <SignInForm v-if="hasPassword" :after-sign-in="afterEntry" />
    <ActionForm v-else :label="$t('account.enter')" :action="enterAsGuest" data-test="name-gate">
      <TextField
        v-model="name"
        :label="$t('account.askName')"
        :hint="$t('account.nameIsEnough')"
        :placeholder="session.suggestedName"
        autocomplete="nickname"
        @focus="$event.target.select()"
      />
    </ActionForm>
    <button
      type="button"
      class="text-button"
      data-test="other-way-in"
      @click="hasPassword = !hasPassword"
    >
      {{ $t(hasPassword ? 'account.asGuest' : 'account.havePassword') }}
    </button>
  </EntryLayout>
</template>
