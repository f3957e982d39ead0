<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import SignInForm from './SignInForm.vue'
import { useSignUps } from '@/shared/session/sign-ups'

const signUps = useSignUps()
const isSigningIn = ref(false)
</script>

<template>
  <!-- Stands in for the front page's form, and is no taller. -->
  <section class="paper paper-card spaced" data-test="sign-ups-closed">
    <h2><AppIcon name="lock" />{{ $t(`account.signUps.${signUps.mode}.title`) }}</h2>
    <p role="status">{{ $t(`account.signUps.${signUps.mode}.text`) }}</p>
    <VanButton type="primary" aria-haspopup="dialog" @click="isSigningIn = true">
      {{ $t('account.havePassword') }}
    </VanButton>
  </section>
  <AppSheet v-model="isSigningIn" :title="$t('account.signIn')">
    <SignInForm />
  </AppSheet>
</template>

<style scoped>
section {
  padding: 1.125rem 1.25rem;
}

h2 {
  font-size: 1.25rem;
}

.icon {
  margin: -0.25em 0.375rem 0 0;
  color: var(--accent);
}
</style>
