<script setup lang="ts">
import { computed } from 'vue'
import type { Account } from '@/shared/api/types'
import type { Task } from './tasks/AccountTask.vue'
import AvatarPicker from './AvatarPicker.vue'
import KeptGuests from './sign-in/KeptGuests.vue'
import TaskList from './tasks/TaskList.vue'

const props = defineProps<{ user: Account }>()
const tasks = computed<Task[]>(() => [
  props.user.has_password ? 'password' : 'register',
  'rename',
  'move',
  'devices',
  'switch',
  'signOut',
  'export',
  'delete',
])
</script>

<template>
  <div class="card-of-mine paper paper-card">
    <div class="spaced">
      <AvatarPicker :user="user">
        <h2 data-test="my-name">
          <bdi>{{ user.username }}</bdi>
        </h2>
      </AvatarPicker>
      <p class="small-print">
        {{ $t(user.has_password ? 'account.isMember' : 'account.isGuest') }}
      </p>
      <KeptGuests />
    </div>
    <TaskList :tasks="tasks" :is-admin="user.is_admin" />
  </div>
</template>

<style scoped>
.card-of-mine {
  display: grid;
  grid-gap: 1rem 2rem;
  grid-template-columns: minmax(0, 1fr);
  padding: 1.25rem 1.25rem 0.625rem;
}

h2 {
  font-size: 1.375rem;
  overflow-wrap: break-word;
}

.kept {
  margin-top: 0.375rem;
}

@media (min-width: 720px) {
  .card-of-mine {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    padding: 0.75rem 1.75rem;
  }

  .card-of-mine :deep(.task:first-child) {
    border-top: 0;
  }
}
</style>
