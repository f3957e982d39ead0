<script setup lang="ts">
import { ref } from 'vue'
import { isolated } from '@/platform/text'
import { useSession } from '@/stores/session'
import ActionForm from '../ActionForm.vue'
import DoorPage from '../DoorPage.vue'
import SignInForm from './SignInForm.vue'

const WORDING = { 'errors.banned': 'banned.still' }

const session = useSession()
/** A family shares devices, and one person's ban must not shut the others out. */
const isSwitching = ref(false)
</script>

<template>
  <DoorPage :title="$t('banned.title')" is-dead-end data-test="banned">
    <SignInForm v-if="isSwitching" @accepted="session.adopt">
      <p class="caution">{{ $t('banned.replaced') }}</p>
    </SignInForm>
    <ActionForm v-else :label="$t('banned.check')" :action="session.restore" :wording="WORDING">
      <p v-if="session.name" class="who">
        {{ $t('banned.who', { name: isolated(session.name) }) }}
      </p>
      <p role="alert">{{ $t('errors.banned') }}</p>
      <p class="small-print">{{ $t('banned.kept') }}</p>
    </ActionForm>
    <button type="button" class="text-button" @click="isSwitching = !isSwitching">
      {{ $t(isSwitching ? 'common.cancel' : 'account.pages.switch') }}
    </button>
  </DoorPage>
</template>

<style scoped>
.who {
  font-weight: 600;
  overflow-wrap: break-word;
}
</style>
