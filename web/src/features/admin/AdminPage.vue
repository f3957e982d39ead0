<script setup lang="ts">
import { ref } from 'vue'
import SignInForm from '@/features/account/sign-in/SignInForm.vue'
import ReturningUserOptions from '@/features/account/sign-in/ReturningUserOptions.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import AdminTables from './AdminTables.vue'
import AdminUsers from './AdminUsers.vue'
import ServerStatus from './ServerStatus.vue'
import SignUpsChoice from './SignUpsChoice.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { useSession } from '@/shared/session'

const LISTS = ['tables', 'users'] as const

const session = useSession()
const list = ref<(typeof LISTS)[number]>('tables')
const hasFailed = ref(false)

session.restore().catch(() => (hasFailed.value = true))
</script>

<template>
  <EntryLayout v-if="!session.token" :title="$t('admin.title')">
    <ReturningUserOptions />
    <SignInForm>
      <p>{{ $t('admin.signIn') }}</p>
    </SignInForm>
  </EntryLayout>
  <MessageLayout
    v-else-if="session.user && !session.user.is_admin"
    :title="$t('admin.title')"
    :text="$t('errors.not_admin')"
  />
  <PageLayout v-else back="/account" :title="$t('admin.title')">
    <template v-if="session.user">
      <ServerStatus class="status paper paper-card" />
      <div class="desk paper paper-card">
        <SignUpsChoice />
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
  </PageLayout>
</template>

<style scoped>
.status {
  padding: 1rem 1.25rem;
}

.desk {
  display: grid;
  grid-gap: 0.875rem 3rem;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  align-items: center;
  padding: 0.75rem 1.25rem 1rem;
}
</style>
