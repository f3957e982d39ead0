<script setup lang="ts">
import { ref } from 'vue'
import ReturningUserOptions from '@/features/account/sign-in/ReturningUserOptions.vue'
import SignInForm from '@/features/account/sign-in/SignInForm.vue'
import { useSession } from '@/shared/session'
import { useNameDraft } from '@/shared/session/name-draft'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TextField from '@/shared/ui/forms/TextField.vue'

/** A form that also asks a newcomer's name, and lets them in with the same tap as its `action`. */
const props = defineProps<{
  label: string
  action: () => Promise<unknown>
  invitation?: string
  suggestedName?: string
  wording?: Record<string, string>
  isQuiet?: boolean
}>()
const session = useSession()
const name = useNameDraft('name', props.suggestedName)
const hasPassword = ref(session.signedOut === 'member')

async function submit() {
  await session.enterAsGuest(name.value.trim(), props.invitation)
  await props.action()
}
</script>

<template>
  <ReturningUserOptions />
  <SignInForm v-if="hasPassword && !session.token" />
  <ActionForm v-else :label="label" :action="submit" :wording="wording" :is-quiet="isQuiet">
    <slot />
    <TextField
      v-if="!session.token"
      v-model="name"
      :label="$t('account.askName')"
      autocomplete="nickname"
      required
    />
  </ActionForm>
  <button
    v-if="!session.token"
    type="button"
    class="text-button"
    @click="hasPassword = !hasPassword"
  >
    {{ $t(hasPassword ? 'account.asGuest' : 'account.havePassword') }}
  </button>
</template>
