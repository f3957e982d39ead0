<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import KeptGuests from '@/features/account/sign-in/KeptGuests.vue'
import ReturningUserOptions from '@/features/account/sign-in/ReturningUserOptions.vue'
import SignInForm from '@/features/account/sign-in/SignInForm.vue'
import { isolated } from '@/shared/platform/text'
import { useSession } from '@/shared/session'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'

const session = useSession()
const hasPassword = ref(session.signedOut === 'member')
</script>

<template>
  <!-- The server does not say whether a circle has gone or the viewer has, so neither can we. -->
  <EntryLayout :title="$t('circle.membersOnly')" data-test="members-only">
    <template v-if="session.token">
      <p role="alert">{{ $t('circle.notIn', { name: isolated(session.name) }) }}</p>
      <KeptGuests />
    </template>
    <template v-else>
      <ReturningUserOptions />
      <p>{{ $t('circle.needsLink') }}</p>
      <SignInForm v-if="hasPassword" />
      <VanButton v-else @click="hasPassword = true">{{ $t('account.havePassword') }}</VanButton>
    </template>
    <VanButton to="/">{{ $t('common.home') }}</VanButton>
  </EntryLayout>
</template>
