<script setup lang="ts">
import { ref } from 'vue'
import type { IconName } from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import TaskRow from '@/shared/ui/TaskRow.vue'
import AccountTask, { type Task } from './AccountTask.vue'

const ICONS: Record<Task, IconName> = {
  register: 'lock',
  password: 'lock',
  rename: 'pencil',
  move: 'qr',
  devices: 'phone',
  switch: 'people',
  signOut: 'leave',
  export: 'download',
  delete: 'bin',
}

defineProps<{ tasks: Task[]; isAdmin?: boolean }>()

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
  <div>
    <TaskRow v-if="isAdmin" icon="crown" to="/admin" data-test="admin">{{
      $t('admin.title')
    }}</TaskRow>
    <TaskRow
      v-for="task in tasks"
      :key="task"
      :icon="ICONS[task]"
      :data-test="`task-${task}`"
      @click="open(task)"
    >
      {{ $t(`account.pages.${task}`) }}
    </TaskRow>
    <AppSheet
      v-model="isOpen"
      :title="$t(`account.pages.${current}`)"
      :is-tall="current === 'devices'"
    >
      <AccountTask :key="openings" :task="current" @done="isOpen = false" @open="open" />
    </AppSheet>
  </div>
</template>
