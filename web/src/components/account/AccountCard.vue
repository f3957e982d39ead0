<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Account } from '@/api/types'
import AppIcon, { type IconName } from '../AppIcon.vue'
import AppSheet from '../AppSheet.vue'
import AccountTask, { type Task } from './AccountTask.vue'
import AvatarPicker from './AvatarPicker.vue'

const ICONS: Record<Task, IconName> = {
  register: 'lock',
  password: 'lock',
  rename: 'pencil',
  move: 'phone',
  switch: 'people',
  signOut: 'leave',
  export: 'download',
  delete: 'bin',
}

const props = defineProps<{ user: Account }>()
const tasks = computed<Task[]>(() => [
  props.user.has_password ? 'password' : 'register',
  'rename',
  'move',
  'switch',
  'signOut',
  'export',
  'delete',
])

const current = ref<Task>('rename')
const isOpen = ref(false)
/** Keys the form, so that a typed password is not there the next time. */
const openings = ref(0)

function open(task: Task) {
  current.value = task
  isOpen.value = true
  openings.value++
}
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
    </div>
    <div>
      <RouterLink v-if="user.is_admin" to="/admin" class="task" data-test="admin">
        <AppIcon name="crown" />
        <span>{{ $t('admin.title') }}</span>
        <AppIcon name="next" />
      </RouterLink>
      <button v-for="task in tasks" :key="task" type="button" class="task" @click="open(task)">
        <AppIcon :name="ICONS[task]" />
        <span>{{ $t(`account.pages.${task}`) }}</span>
        <AppIcon name="next" />
      </button>
    </div>
  </div>
  <AppSheet v-model="isOpen" :title="$t(`account.pages.${current}`)">
    <AccountTask :key="openings" :task="current" :user="user" @done="isOpen = false" @open="open" />
  </AppSheet>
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

.task {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  width: 100%;
  min-height: 3.375rem;
  border-top: 1px solid var(--rule);
  color: inherit;
  font-size: 1.0625rem;
  text-align: left;
}

.task .icon {
  color: var(--accent);
}

@media (min-width: 720px) {
  .card-of-mine {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    padding: 0.75rem 1.75rem;
  }

  .task:first-child {
    border-top: 0;
  }
}
</style>
