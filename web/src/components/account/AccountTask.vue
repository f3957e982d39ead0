<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Routes } from '@/api/routes'
import type { Account, Credentials } from '@/api/types'
import { isolated } from '@/platform/text'
import { useNotice } from '@/stores/notice'
import { useSession } from '@/stores/session'
import ActionForm from '../ActionForm.vue'
import MoveDevice from '../MoveDevice.vue'
import TextField from '../TextField.vue'
import DeleteAccount from './DeleteAccount.vue'
import ExportData from './ExportData.vue'
import SignInForm from './SignInForm.vue'

export type Task =
  'rename' | 'register' | 'password' | 'move' | 'switch' | 'signOut' | 'export' | 'delete'

const props = defineProps<{ task: Task; user: Account }>()
const emit = defineEmits<{ done: []; open: [task: Task] }>()
const { t } = useI18n()
const session = useSession()
const notice = useNotice()

const name = ref(props.user.username)
const oldPassword = ref('')
const newPassword = ref('')
const guestWarning = computed(
  () =>
    !props.user.has_password && t('account.guestWarning', { name: isolated(props.user.username) }),
)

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

function switchTo(credentials: Credentials) {
  session.adopt(credentials)
  emit('done')
}
</script>

<template>
  <MoveDevice v-if="task === 'move'" />
  <ExportData v-else-if="task === 'export'" />
  <DeleteAccount v-else-if="task === 'delete'" :user="user" @export="emit('open', 'export')" />
  <SignInForm v-else-if="task === 'switch'" @accepted="switchTo">
    <p v-if="guestWarning" class="caution">{{ guestWarning }}</p>
  </SignInForm>
  <ActionForm
    v-else-if="task === 'signOut'"
    :label="$t('account.pages.signOut')"
    :action="session.signOut"
    :is-quiet="!!guestWarning"
  >
    <template v-if="guestWarning">
      <p class="caution">{{ guestWarning }}</p>
      <VanButton type="primary" @click="emit('open', 'register')">
        {{ $t('account.pages.register') }}
      </VanButton>
    </template>
    <p v-else>{{ $t('account.memberSignOut') }}</p>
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
      :hint="task === 'register' || user.has_password ? $t('account.nameSignsIn') : undefined"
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
