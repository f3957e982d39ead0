<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Circle } from '@/shared/api/types'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import TaskRow from '@/shared/ui/TaskRow.vue'
import CircleSheet, { type CircleTask } from '../CircleSheet.vue'
import { heirOf, looksAfter } from '../members'
import MemberList from './members/MemberList.vue'

const props = defineProps<{ circle: Circle }>()
const task = ref<CircleTask | null>(null)

const tasks = computed(() => {
  const { circle } = props
  const isOwner = circle.role === 'owner'
  const all = [
    { name: 'invite', icon: 'qr', isShown: true },
    { name: 'relative', icon: 'plus', isShown: true },
    { name: 'setup', icon: 'settings', isShown: looksAfter(circle) },
    { name: 'weekly', icon: 'clock', isShown: looksAfter(circle) },
    { name: 'rename', icon: 'pencil', isShown: looksAfter(circle) },
    { name: 'newLink', icon: 'again', isShown: looksAfter(circle) },
    { name: 'leave', icon: 'leave', isShown: !isOwner || !!heirOf(circle) },
    { name: 'delete', icon: 'bin', isShown: isOwner },
  ] as const
  return all.filter(({ isShown }) => isShown)
})
</script>

<template>
  <PageLayout :back="`/c/${circle.id}`" :title="$t('circle.manage')">
    <div class="cards">
      <section class="paper paper-card">
        <h2>{{ $t('managing.members', circle.members.length) }}</h2>
        <p v-if="looksAfter(circle) && circle.members.length > 1" class="small-print">
          {{ $t('managing.tapMember') }}
        </p>
        <MemberList :circle="circle" />
      </section>
      <section class="paper paper-card">
        <h2>
          <bdi>{{ circle.name }}</bdi>
        </h2>
        <TaskRow
          v-for="{ name, icon } in tasks"
          :key="name"
          :icon="icon"
          :data-test="`task-${name}`"
          @click="task = name"
        >
          {{ $t(`circle.tasks.${name}`) }}
        </TaskRow>
      </section>
    </div>
    <CircleSheet v-model="task" :circle="circle" />
  </PageLayout>
</template>

<style scoped>
.cards {
  display: grid;
  grid-gap: 0.75rem 1rem;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  align-items: start;
}

.paper-card {
  padding: 1.125rem 1.25rem 0.625rem;
}

h2 {
  margin-bottom: 0.625rem;
  font-size: 1.1875rem;
  overflow-wrap: break-word;
}

.small-print {
  margin: -0.375rem 0 0.625rem;
}
</style>
