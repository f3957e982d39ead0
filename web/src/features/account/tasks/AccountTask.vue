<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import type { Routes } from '@/shared/api/routes'
import type { Account } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import { useNameDraft } from '@/shared/session/name-draft'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import MoveDevice from '../move/MoveDevice.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import GamesAtStake from '@/features/solo/GamesAtStake.vue'
import DeleteAccount from './DeleteAccount.vue'
import DeviceList from './DeviceList.vue'
import ExportData from './ExportData.vue'
import KeptGuests from '../sign-in/KeptGuests.vue'
import SignInForm from '../sign-in/SignInForm.vue'

export type Task =
  | 'rename'
  | 'register'
  | 'password'
  | 'move'
  | 'devices'
  | 'switch'
  | 'signOut'
  | 'export'
  | 'delete'

const props = defineProps<{ task: Task }>()
const emit = defineEmits<{ done: []; open: [task: Task] }>()
const session = useSession()
const notice = useNotice()

const name = useNameDraft('newName')
const oldPassword = ref('')
const newPassword = ref('')

function change(routes: Routes): Promise<Account> {
  if (props.task === 'rename') return routes.rename(name.value.trim())
  if (props.task === 'register') return routes.register(name.value.trim(), newPassword.value)
  return routes.changePassword(oldPassword.value, newPassword.value)
}

async function save() {
  await session.update(change)
  notice.show('account.saved')
  emit('done')
}
</script>

<template>
  <MoveDevice v-if="task === 'move'" />
  <DeviceList v-else-if="task === 'devices'" />
  <ExportData v-else-if="task === 'export'" />
  <DeleteAccount v-else-if="task === 'delete'" @export="emit('open', 'export')" />
  <SignInForm v-else-if="task === 'switch'" :after-sign-in="() => emit('done')">
    <KeptGuests :after-switch="() => emit('done')" />
    <p v-if="!session.hasPassword" class="stays">
      {{ $t('account.guestStays', { name: isolated(session.name) }) }}
    </p>
    <GamesAtStake v-else />
  </SignInForm>
  <ActionForm
    v-else-if="task === 'signOut'"
    :label="$t('account.pages.signOut')"
    :action="session.signOut"
  >
    <template v-if="!session.hasPassword">
      <p class="stays">{{ $t('account.guestStays', { name: isolated(session.name) }) }}</p>
      <p class="small-print">{{ $t('account.guestSignOut') }}</p>
      <VanButton @click="emit('open', 'register')">
        {{ $t('account.pages.register') }}
      </VanButton>
    </template>
    <template v-else>
      <p>{{ $t('account.memberSignOut') }}</p>
      <GamesAtStake />
    </template>
  </ActionForm>
  <ActionForm v-else :label="$t('account.save')" :action="save">
    <TextField
      v-if="task === 'password'"
      v-model="oldPassword"
      is-secret
      :label="$t('account.oldPassword')"
      autocomplete="current-password"
      required
    />
    <TextField
      v-else
      v-model="name"
      :label="$t('home.name')"
      :hint="task === 'register' || session.hasPassword ? $t('account.nameSignsIn') : undefined"
      autocomplete="username"
      required
    />
    <TextField
      v-if="task !== 'rename'"
      v-model="newPassword"
      is-secret
      :label="$t('account.newPassword')"
      :hint="$t('account.passwordRule')"
      autocomplete="new-password"
      minlength="8"
      required
    />
    <p v-if="task === 'password'" class="small-print">{{ $t('account.othersSignedOut') }}</p>
  </ActionForm>
</template>

<style scoped>
.stays {
  overflow-wrap: break-word;
}
</style>
