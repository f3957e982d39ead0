<script setup lang="ts">
import type { Credentials } from '@/api/types'
import SignInForm from './SignInForm.vue'

defineEmits<{ accepted: [credentials: Credentials] }>()
</script>

<template>
  <SignInForm data-test="sign-ups-closed" @accepted="$emit('accepted', $event)">
    <p class="caution" role="status">{{ $t('account.signUpsClosed') }}</p>
    <p>{{ $t('account.membersSignIn') }}</p>
  </SignInForm>
</template>
