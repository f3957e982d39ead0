<script setup lang="ts">
import { ref } from 'vue'
import { draftText, dropDraft } from '@/shared/platform/storage/drafts'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TextField from '@/shared/ui/forms/TextField.vue'

const WORDING = { 'errors.wrong_password': 'account.wrongSignIn' }

/** A function and not an event, since signing in may take this form off the page first. */
const props = defineProps<{ afterSignIn?: () => unknown }>()
const session = useSession()
const name = draftText('signInName')
const password = ref('')

async function signIn() {
  await session.signInToAccount(name.value.trim(), password.value)
  dropDraft('signInName')
  props.afterSignIn?.()
}
</script>

<template>
  <ActionForm :label="$t('account.signIn')" :action="signIn" :wording="WORDING">
    <slot />
    <TextField v-model="name" :label="$t('home.name')" autocomplete="username" required />
    <TextField
      v-model="password"
      is-secret
      :label="$t('account.password')"
      autocomplete="current-password"
      required
    />
  </ActionForm>
</template>
