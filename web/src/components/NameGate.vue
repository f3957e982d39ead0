<script setup lang="ts">
import { ref } from 'vue'
import { signInAsGuest } from '@/api/routes'
import type { Credentials } from '@/api/types'
import { useSession } from '@/stores/session'
import { useSignUps } from '@/stores/sign-ups'
import SignInForm from './account/SignInForm.vue'
import ActionForm from './ActionForm.vue'
import DoorPage from './DoorPage.vue'
import TextField from './TextField.vue'

const emit = defineEmits<{ done: [] }>()
const session = useSession()
const signUps = useSignUps()
const name = ref(session.name || session.suggestedName)
const hasPassword = ref(false)

function admit(credentials: Credentials) {
  session.adopt(credentials)
  emit('done')
}

const enterAsGuest = async () =>
  admit(await signInAsGuest(name.value.trim() || session.suggestedName))
</script>

<template>
  <DoorPage v-if="signUps.turnsMeAway" :title="$t('account.membersOnly')">
    <SignInForm data-test="sign-ups-closed" @accepted="admit">
      <p class="caution" role="status">{{ $t('account.signUpsClosed') }}</p>
      <p>{{ $t('account.membersSignIn') }}</p>
    </SignInForm>
  </DoorPage>
  <DoorPage v-else :title="$t(hasPassword ? 'account.welcomeBack' : 'account.welcome')">
    <SignInForm v-if="hasPassword" @accepted="admit" />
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
  </DoorPage>
</template>
