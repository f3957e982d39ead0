<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import { useSession } from '@/stores/session'
import AppIcon from '../AppIcon.vue'
import AppSheet from '../AppSheet.vue'
import SignInForm from './SignInForm.vue'

const session = useSession()
const isSigningIn = ref(false)
</script>

<template>
  <!-- Stands in for the front page's form, and is no taller. -->
  <section class="paper paper-card spaced" data-test="sign-ups-closed">
    <h2><AppIcon name="lock" />{{ $t('account.membersOnly') }}</h2>
    <p role="status">{{ $t('account.signUpsClosed') }}</p>
    <VanButton type="primary" aria-haspopup="dialog" @click="isSigningIn = true">
      {{ $t('account.havePassword') }}
    </VanButton>
  </section>
  <AppSheet v-model="isSigningIn" :title="$t('account.signIn')">
    <SignInForm @accepted="session.adopt" />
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
