<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Circle } from '@/shared/api/types'
import AppSheet from '@/shared/ui/AppSheet.vue'
import WeeklyForm from './evening/WeeklyForm.vue'
import CircleInvitation from './join/CircleInvitation.vue'
import AddRelative from './manage/AddRelative.vue'
import LeaveCircle from './manage/LeaveCircle.vue'
import NewLink from './manage/NewLink.vue'
import RenameCircle from './manage/RenameCircle.vue'
import TableSetupForm from './manage/TableSetupForm.vue'
import CallEveryone from './page/CallEveryone.vue'

export type CircleTask =
  'invite' | 'call' | 'weekly' | 'setup' | 'relative' | 'rename' | 'newLink' | 'leave' | 'delete'

defineProps<{ circle: Circle }>()
const requested = defineModel<CircleTask | null>({ required: true })

/** Lags behind `requested`, so that the sheet keeps its content while it slides away. */
const task = ref<CircleTask>('invite')
/** Keys the content, so that each opening starts from the circle as it is. */
const openings = ref(0)
watch(requested, (next) => {
  if (!next) return
  task.value = next
  openings.value++
})

const close = () => (requested.value = null)
const isOpen = computed({ get: () => requested.value !== null, set: close })
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t(`circle.tasks.${task}`)" :is-tall="task === 'setup'">
    <div :key="openings">
      <CircleInvitation v-if="task === 'invite'" :circle="circle" />
      <CallEveryone v-else-if="task === 'call'" :circle="circle" />
      <WeeklyForm v-else-if="task === 'weekly'" :circle="circle" @done="close" />
      <TableSetupForm v-else-if="task === 'setup'" :circle="circle" @done="close" />
      <AddRelative v-else-if="task === 'relative'" @done="close" />
      <RenameCircle v-else-if="task === 'rename'" :circle="circle" @done="close" />
      <NewLink v-else-if="task === 'newLink'" :circle="circle" />
      <LeaveCircle v-else :circle="circle" :deletes="task === 'delete'" />
    </div>
  </AppSheet>
</template>
