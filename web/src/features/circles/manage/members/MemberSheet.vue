<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { personName } from '@/game-kit/seats/names'
import type { Circle, Member } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import AppSheet from '@/shared/ui/AppSheet.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TaskRow from '@/shared/ui/TaskRow.vue'
import CircleInvitation from '../../join/CircleInvitation.vue'
import { useCircleChange } from '../../useLiveCircle'
import MemberLine from './MemberLine.vue'
import MergeMembers from './MergeMembers.vue'
import RecoveryLink from './RecoveryLink.vue'

const ICONS = {
  recover: 'phone',
  merge: 'people',
  promote: 'plus',
  demote: 'minus',
  handOver: 'crown',
  remove: 'leave',
} as const
const ROLE_AFTER = { promote: 'co_owner', demote: 'member', handOver: 'owner' } as const

type Task = keyof typeof ICONS

/** What an owner can do for a member of a lower role. */
const props = defineProps<{ circle: Circle; member: Member | null }>()
const isOpen = defineModel<boolean>({ required: true })
const change = useCircleChange()

const step = ref<Task | 'menu' | 'removed'>('menu')
watch(isOpen, (open) => open && (step.value = 'menu'))

const named = computed(() => ({ name: props.member && isolated(personName(props.member.user)) }))
const tasks = computed((): Task[] => {
  const mayGiveRoles = props.circle.role === 'owner' && props.member?.has_phone
  const roles: Task[] = [props.member?.role === 'co_owner' ? 'demote' : 'promote', 'handOver']
  return ['recover', 'merge', ...(mayGiveRoles ? roles : []), 'remove']
})

async function carryOut() {
  const { member } = props
  const task = step.value as 'remove' | keyof typeof ROLE_AFTER
  if (!member) return
  const user_id = member.user.id
  if (task === 'remove') await change('remove-member', { user_id })
  else await change('role', { user_id, role: ROLE_AFTER[task] })
  if (task === 'remove' && member.has_phone) step.value = 'removed'
  else isOpen.value = false
}
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t(`member.${step}.title`)">
    <template v-if="!member" />
    <div v-else-if="step === 'menu'">
      <MemberLine :member="member" />
      <TaskRow v-for="task in tasks" :key="task" :icon="ICONS[task]" @click="step = task">
        {{ $t(`member.${task}.title`) }}
      </TaskRow>
    </div>
    <RecoveryLink v-else-if="step === 'recover'" :circle="circle" :member="member" />
    <MergeMembers
      v-else-if="step === 'merge'"
      :circle="circle"
      :member="member"
      @done="isOpen = false"
    />
    <div v-else-if="step === 'removed'" class="spaced">
      <p role="status">{{ $t('managing.linkChanged') }}</p>
      <CircleInvitation :circle="circle" />
    </div>
    <ActionForm v-else :label="$t(`member.${step}.now`)" :action="carryOut">
      <p class="warning">{{ $t(`member.${step}.text`, named) }}</p>
      <p v-if="step === 'remove' && member.has_phone" class="caution">
        {{ $t('member.remove.changesLink') }}
      </p>
    </ActionForm>
  </AppSheet>
</template>

<style scoped>
.member {
  padding: 0 0 0.875rem;
}

.warning {
  overflow-wrap: break-word;
}
</style>
