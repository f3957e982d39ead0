<script setup lang="ts">
import { computed } from 'vue'
import { personName } from '@/game-kit/seats/names'
import type { Circle } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useNotice } from '@/shared/ui/notice'
import MemberAvatar from '../MemberAvatar.vue'
import { useCircleChange } from '../useLiveCircle'

const ANSWERS = [
  { name: 'yes', isComing: true, icon: 'check' },
  { name: 'no', isComing: false, icon: 'close' },
] as const

const props = defineProps<{ circle: Circle }>()
const session = useSession()
const notice = useNotice()
const change = useCircleChange()

const own = computed(
  () => props.circle.members.find(({ user }) => user.id === session.user?.id)?.is_coming,
)
const groups = computed(() =>
  ANSWERS.map(({ name, isComing }) => ({
    name,
    members: props.circle.members.filter(({ is_coming }) => is_coming === isComing),
  })).filter(({ members }) => members.length > 0),
)

/** A tap on the answer that stands takes it back. */
const { run: answer } = useTask((isComing: boolean) =>
  notice.attempt(() => change('answer', { is_coming: own.value === isComing ? null : isComing })),
)
</script>

<template>
  <div class="side-by-side">
    <button
      v-for="{ name, isComing, icon } in ANSWERS"
      :key="name"
      type="button"
      :aria-pressed="own === isComing"
      @click="answer(isComing)"
    >
      <AppIcon :name="icon" />{{ $t(`weekly.answer.${name}`) }}
    </button>
  </div>
  <p v-if="!groups.length" class="small-print">{{ $t('weekly.noAnswers') }}</p>
  <p v-for="{ name, members } in groups" :key="name" class="group" :data-test="`coming-${name}`">
    <span class="small-print">{{ $t(`weekly.answered.${name}`, { n: members.length }) }}</span>
    <span v-for="member in members" :key="member.user.id" class="person">
      <MemberAvatar :member="member" />
      <bdi class="one-line">{{ personName(member.user) }}</bdi>
    </span>
  </p>
</template>

<style scoped>
button {
  min-height: 3rem;
  padding: 0.25rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--ink);
  font-size: 1rem;
  font-weight: 600;
}

button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

.icon {
  margin: -0.15em 0.25rem 0 0;
}

.group {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  margin: -0.125rem 0;
}

.group > * {
  margin: 0.125rem 0.375rem 0.125rem 0;
}

.person {
  display: flex;
  align-items: center;
  max-width: 9rem;
  padding-right: 0.625rem;
  border-radius: 1rem;
  background: var(--paper-sunk);
  font-size: 0.9375rem;
}

.avatar {
  margin-right: 0.3125rem;
}
</style>
