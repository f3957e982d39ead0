<script setup lang="ts">
import { computed } from 'vue'
import { personName } from '@/game-kit/seats/names'
import type { User } from '@/shared/api/types'
import { useNotice } from '@/shared/ui/notice'
import type { Room } from './room'

const props = defineProps<{ room: Room; people: User[] }>()
const notice = useNotice()

const muted = computed(() => {
  const known = [...props.people, ...props.room.messages.map(({ user }) => user)]
  const ids = props.room.state?.is_moderator ? props.room.state.muted_ids : []
  return ids.flatMap((id) => known.find((user) => user.id === id) ?? [])
})

const unmute = ({ id }: User) =>
  notice.attempt(async () => {
    await props.room.mute(id, false)
    if (props.room.isMuted(id)) notice.show('talk.mutedInCircle')
  })
</script>

<template>
  <ul v-if="muted.length" class="muted small-print" data-test="muted">
    <li v-for="user in muted" :key="user.id">
      <bdi class="one-line">{{ personName(user) }}</bdi>
      <span>{{ $t('talk.isMuted') }}</span>
      <button type="button" class="text-button" @click="unmute(user)">
        {{ $t('talk.unmute') }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.muted {
  flex: none;
  max-height: 30%;
  padding: 0 0.75rem;
  overflow-y: auto;
  border-bottom: 1px solid var(--rule);
}

li {
  display: flex;
  align-items: center;
}

bdi {
  font-weight: 600;
}

span {
  flex: 1 0 auto;
  margin: 0 0.375rem;
}

button {
  flex: none;
  min-width: 40px;
}
</style>
