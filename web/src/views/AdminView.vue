<script setup lang="ts">
import { ref } from 'vue'
import SignInForm from '@/components/account/SignInForm.vue'
import ActionForm from '@/components/ActionForm.vue'
import AdminTables from '@/components/admin/AdminTables.vue'
import AdminUsers from '@/components/admin/AdminUsers.vue'
import SignUpsSwitch from '@/components/admin/SignUpsSwitch.vue'
import ChoiceRow from '@/components/ChoiceRow.vue'
import DoorPage from '@/components/DoorPage.vue'
import HallPage from '@/components/HallPage.vue'
import MessagePage from '@/components/MessagePage.vue'
import { useSession } from '@/stores/session'

const LISTS = ['tables', 'users'] as const

const session = useSession()
const list = ref<(typeof LISTS)[number]>('tables')
const hasFailed = ref(false)

session.restore().catch(() => (hasFailed.value = true))
</script>

<template>
  <DoorPage v-if="!session.token" :title="$t('admin.title')">
    <SignInForm @accepted="session.adopt">
      <p>{{ $t('admin.signIn') }}</p>
    </SignInForm>
  </DoorPage>
  <MessagePage
    v-else-if="session.user && !session.user.is_admin"
    :title="$t('admin.title')"
    :text="$t('errors.not_admin')"
  />
  <HallPage v-else back="/account" :title="$t('admin.title')">
    <template v-if="session.user">
      <div class="desk paper paper-card">
        <SignUpsSwitch />
        <ChoiceRow
          v-model="list"
          :label="$t('admin.show')"
          :choices="LISTS"
          :describe="(choice) => $t(`admin.lists.${choice}`)"
        />
      </div>
      <AdminTables v-if="list === 'tables'" />
      <AdminUsers v-else />
    </template>
    <ActionForm
      v-else-if="hasFailed"
      class="paper paper-card"
      :label="$t('account.retry')"
      :action="session.restore"
    >
      <p>{{ $t('account.unreachable') }}</p>
    </ActionForm>
    <p v-else class="paper paper-card" role="status">{{ $t('account.loading') }}</p>
  </HallPage>
</template>

<style scoped>
.desk {
  display: grid;
  grid-gap: 0.875rem 3rem;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  align-items: center;
  padding: 0.75rem 1.25rem 1rem;
}
</style>
