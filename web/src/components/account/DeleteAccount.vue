<script setup lang="ts">
import { ref } from 'vue'
import type { Account } from '@/api/types'
import { useSession } from '@/stores/session'
import ActionForm from '../ActionForm.vue'
import AppIcon from '../AppIcon.vue'
import TextField from '../TextField.vue'
import { eraseFromBrowser } from './erase'

const WORDING = { 'errors.is_admin': 'myData.adminStays' }

const props = defineProps<{ user: Account }>()
defineEmits<{ export: [] }>()
const session = useSession()
const password = ref('')

async function remove() {
  await session.call((routes) =>
    routes.deleteAccount(props.user.has_password ? password.value : undefined),
  )
  eraseFromBrowser()
}
</script>

<template>
  <p v-if="user.is_admin" class="caution">{{ $t('myData.adminStays') }}</p>
  <ActionForm v-else :label="$t('myData.deleteNow')" :action="remove" :wording="WORDING">
    <h3>{{ $t('myData.goes') }}</h3>
    <ul>
      <li>{{ $t('myData.goesAccount') }}</li>
      <li>{{ $t('myData.goesTables') }}</li>
      <li>{{ $t('myData.goesBrowser') }}</li>
    </ul>
    <h3>{{ $t('myData.stays') }}</h3>
    <ul>
      <li>{{ $t('myData.staysTables', { name: $t('common.deletedPlayer') }) }}</li>
      <li>{{ $t('myData.staysShared') }}</li>
    </ul>
    <div class="caution">
      <b>{{ $t('myData.final') }}</b>
      <button type="button" class="text-button" @click="$emit('export')">
        {{ $t('myData.downloadFirst') }}
      </button>
    </div>
    <TextField
      v-if="user.has_password"
      v-model="password"
      is-secret
      :label="$t('account.password')"
      autocomplete="current-password"
      required
    />
    <label v-else class="consent">
      <input class="fill clear-input" type="checkbox" required />
      <span class="box"><AppIcon name="check" /></span>
      {{ $t('myData.understood') }}
    </label>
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

.consent {
  position: relative;
  display: flex;
  align-items: center;
  min-height: var(--touch);
}

.box {
  display: flex;
  margin-right: 0.625rem;
  border: 2px solid var(--accent);
  border-radius: 0.375rem;
  background: var(--paper-raised);
  color: transparent;
}

input:checked + .box {
  background: var(--accent);
  color: var(--on-accent);
}

input:focus + .box {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

input:focus:not(:focus-visible) + .box {
  outline: none;
}
</style>
