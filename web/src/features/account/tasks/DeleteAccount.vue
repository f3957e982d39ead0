<script setup lang="ts">
import { computed, ref } from 'vue'
import { ApiError } from '@/shared/api/http'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import ConsentBox from '@/shared/ui/forms/ConsentBox.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import GamesAtStake from '@/features/solo/GamesAtStake.vue'
import { eraseFromBrowser } from './erase'

defineEmits<{ export: [] }>()
const session = useSession()
const password = ref('')

/** The server does not describe a banned user, who may turn out to have a password. */
const needsPassword = ref(session.hasPassword)
const wording = computed(() => ({
  'errors.is_admin': 'myData.adminStays',
  ...(!password.value && { 'errors.wrong_password': 'myData.needsPassword' }),
}))

async function remove() {
  const { token } = session
  try {
    await session.call((routes) => routes.deleteAccount(password.value || undefined))
  } catch (error) {
    needsPassword.value ||= error instanceof ApiError && error.code === 'wrong_password'
    throw error
  }
  await eraseFromBrowser(token)
}
</script>

<template>
  <p v-if="session.user?.is_admin" class="caution">{{ $t('myData.adminStays') }}</p>
  <ActionForm v-else :label="$t('myData.deleteNow')" :action="remove" :wording="wording">
    <h3>{{ $t('myData.goes') }}</h3>
    <ul>
      <li>{{ $t('myData.goesAccount') }}</li>
      <li>{{ $t('myData.goesTables') }}</li>
      <li>{{ $t('myData.goesCircles') }}</li>
      <li>{{ $t('myData.goesBrowser') }}</li>
    </ul>
    <GamesAtStake />
    <h3>{{ $t('myData.stays') }}</h3>
    <ul>
      <li>{{ $t('myData.staysTables', { name: $t('common.deletedPlayer') }) }}</li>
      <li>{{ $t('myData.staysCircles') }}</li>
      <li>{{ $t('myData.staysShared') }}</li>
      <li v-if="session.otherGuests.length">{{ $t('myData.staysGuests') }}</li>
    </ul>
    <div class="caution">
      <b>{{ $t('myData.final') }}</b>
      <button type="button" class="text-button" @click="$emit('export')">
        {{ $t('myData.downloadFirst') }}
      </button>
    </div>
    <TextField
      v-if="needsPassword"
      v-model="password"
      is-secret
      :label="$t('account.password')"
      autocomplete="current-password"
      required
    />
    <ConsentBox v-else>{{ $t('myData.understood') }}</ConsentBox>
  </ActionForm>
</template>

<style scoped>
h3 {
  margin-bottom: -0.375rem;
  color: var(--accent);
  font-size: 1.0625rem;
}

ul {
  padding-left: 1.25rem;
  list-style: disc;
}

.caution {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  padding-top: 0.25rem;
  padding-bottom: 0.25rem;
}

.caution b {
  margin: 0.375rem 0.75rem 0.375rem 0;
}
</style>
