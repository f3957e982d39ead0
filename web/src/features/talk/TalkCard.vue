<script setup lang="ts">
import { computed } from 'vue'
import UnreadMark from '@/game-kit/remarks/UnreadMark.vue'
import { personName } from '@/game-kit/seats/names'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import type { Circle } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useRoom } from './room'
import { glazeOf, summaryOf } from './wording'

const SHOWN = 3

const props = defineProps<{ circle: Circle }>()
const room = useRoom({ kind: 'circles', id: props.circle.id })
const latest = computed(() => room.messages.filter((each) => !each.is_deleted).slice(-SHOWN))
const unread = computed(() => room.state?.unread ?? 0)
</script>

<template>
  <section class="card paper paper-card spaced" data-test="talk-card">
    <h2>{{ $t('talk.title') }}<UnreadMark :count="unread" /></h2>
    <p v-if="unread" class="for-readers">{{ $t('talk.unread', { n: unread }) }}</p>
    <ul v-if="latest.length" class="spaced">
      <li v-for="message in latest" :key="message.id">
        <SeatAvatar :user="message.user" :index="glazeOf(message)" />
        <div>
          <p class="author one-line">
            <bdi>{{ personName(message.user) }}</bdi>
          </p>
          <p class="one-line">
            <AppIcon v-if="message.kind === 'clip'" name="microphone" />
            <AppIcon v-else-if="message.kind === 'call'" name="bell" />
            <bdi>{{ summaryOf(message) }}</bdi>
          </p>
        </div>
      </li>
    </ul>
    <p v-else class="small-print">
      {{ $t(room.state ? 'talk.empty' : room.failure ? errorKey(room.failure) : 'talk.loading') }}
    </p>
    <RouterLink :to="`/c/${circle.id}/talk`" class="open">
      <AppIcon name="chat" />{{ $t('talk.open') }}
    </RouterLink>
  </section>
</template>

<style scoped>
.card {
  position: relative;
}

h2 {
  display: flex;
  align-items: center;
  font-size: 1.1875rem;
}

.unread {
  margin-left: 0.5rem;
}

li {
  display: grid;
  grid-gap: 0.625rem;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
}

.avatar {
  font-size: 1.25rem;
}

.author {
  color: var(--ink-soft);
  font-size: 0.8125rem;
}

.icon {
  margin-right: 0.25rem;
  color: var(--accent);
}

.open {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: 3rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--ink);
  font-weight: 600;
}

/* A tap anywhere on the card opens the talk. */
.open::after {
  content: '';
  position: absolute;
  top: 0;
  right: 0;
  bottom: 0;
  left: 0;
}
</style>
