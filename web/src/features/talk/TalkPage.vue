<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Circle } from '@/shared/api/types'
import IconButton from '@/shared/ui/IconButton.vue'
import ArrivalReader from './log/ArrivalReader.vue'
import { useRoom } from './room'
import TalkRoom from './TalkRoom.vue'
import { useVisibleArea } from './visible-area'

const props = defineProps<{ circle: Circle }>()
const room = useRoom({ kind: 'circles', id: props.circle.id })
const area = useVisibleArea()

const immuneIds = computed(() => {
  const { members, role: own } = props.circle
  return members
    .filter(({ role }) => role === 'owner' || role === own)
    .map((member) => member.user.id)
})

watch(
  () => props.circle.role,
  () => room.refresh('state'),
)
</script>

<template>
  <main class="page felt" :style="{ top: `${area.top}px`, height: `${area.height}px` }">
    <header>
      <IconButton icon="back" :label="$t('common.back')" @click="$router.push(`/c/${circle.id}`)" />
      <h1 class="one-line" dir="auto">{{ circle.name }}</h1>
    </header>
    <div class="talk paper">
      <TalkRoom
        :room="room"
        :people="circle.members.map(({ user }) => user)"
        :immune-ids="immuneIds"
      />
    </div>
    <ArrivalReader :room="room" />
  </main>
</template>

<style scoped>
/* It ends where a phone's keyboard begins. */
.page {
  position: fixed;
  right: 0;
  left: 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 44rem);
  justify-content: center;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
}

header {
  display: flex;
  align-items: center;
  padding: 0.25rem 0.75rem 0.25rem 0.375rem;
}

h1 {
  color: var(--brass-bright);
  font-size: 1.375rem;
  line-height: 1.5;
}

.talk {
  display: flex;
  flex-direction: column;
  padding-bottom: calc(0.125rem + env(safe-area-inset-bottom));
  overflow: hidden;
  border-radius: var(--radius-large) var(--radius-large) 0 0;
  box-shadow: var(--shadow);
}
</style>
