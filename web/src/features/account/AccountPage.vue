<script setup lang="ts">
import { ref } from 'vue'
import NotificationsCard from '@/features/notifications/NotificationsCard.vue'
import AccountCard from './AccountCard.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import NameGate from './sign-in/NameGate.vue'
import { useSession } from '@/shared/session'

const session = useSession()
const cameFrom = /^\/(lobby|c\/\w+)$/.exec(history.state?.back)?.[0] ?? '/'
const hasFailed = ref(false)

session.restore().catch(() => (hasFailed.value = true))
</script>

<template>
  <NameGate v-if="!session.token" :after-entry="() => $router.push('/lobby')" />
  <PageLayout v-else :back="cameFrom" :title="$t('account.title')">
    <AccountCard v-if="session.user" :user="session.user" />
    <ActionForm
      v-else-if="hasFailed"
      class="paper paper-card"
      :label="$t('account.retry')"
      :action="session.restore"
    >
      <p>{{ $t('account.unreachable') }}</p>
    </ActionForm>
    <p v-else class="paper paper-card" role="status">{{ $t('account.loading') }}</p>
    <NotificationsCard v-if="session.user" :key="session.user.id" />
  </PageLayout>
</template>
