<script setup lang="ts">
import { useDocumentVisibility } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { errorKey } from '@/shared/i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { momentOf } from '@/shared/ui/dates'
import { useNotice } from '@/shared/ui/notice'
import type { Message } from '../api'
import type { Room } from '../room'
import MessageRow from './MessageRow.vue'
import OutgoingRow from './OutgoingRow.vue'
import { useLogScroll } from './useLogScroll'

/** After a silence this long, the time is shown. */
const PAUSE_SECONDS = 10 * 60
/** With more unread messages than this, the log opens at the first of them. */
const FEW_UNREAD = 3

const props = defineProps<{
  room: Room
  /** What a table or a circle knows of a message's author. */
  describe: (message: Message) => { glaze: number; isMutable: boolean; tag?: string }
}>()
const notice = useNotice()
const visibility = useDocumentVisibility()
const frame = useTemplateRef('frame')
const { isAtEnd, toEnd, startAt, holdStill } = useLogScroll(frame, useTemplateRef('content'))

/** The first message that was unread when the log opened. */
const firstNewId = ref<number>()
const isPlaced = ref(false)

const rows = computed(() =>
  props.room.messages.map((message, index, all) => {
    const last = all[index - 1]
    const showsTime = !last || message.created_at - last.created_at > PAUSE_SECONDS
    const continues =
      !showsTime &&
      message.id !== firstNewId.value &&
      last.user.id === message.user.id &&
      last.for_spectators === message.for_spectators
    return { message, showsTime, continues }
  }),
)

watch(
  () => !!props.room.state,
  async () => {
    const { state, messages, isOwn } = props.room
    if (!state) return
    const isNew = (each: Message) => each.id > state.read_id && !each.is_deleted && !isOwn(each)
    firstNewId.value = messages.find(isNew)?.id
    await nextTick()
    startAt(state.unread > FEW_UNREAD ? frame.value?.querySelector<HTMLElement>('.new') : null)
    isPlaced.value = true
  },
  { immediate: true },
)
watch(
  () => props.room.messages[0]?.id,
  () => isPlaced.value && holdStill(),
)
watch(
  () => props.room.outbox.entries.length,
  (count, before) => count > before && toEnd(),
)
watchEffect(() => {
  const isSeen = isPlaced.value && isAtEnd.value && visibility.value === 'visible'
  if (isSeen && props.room.state?.unread) props.room.markAllRead()
})
</script>

<template>
  <div class="log">
    <!-- Not live, or an earlier page would be read out whole. `ArrivalReader` reads what is new. -->
    <div
      ref="frame"
      class="frame fill"
      role="log"
      aria-live="off"
      tabindex="0"
      :aria-label="$t('talk.messages')"
    >
      <div ref="content" class="content">
        <button
          v-if="room.hasEarlier"
          type="button"
          class="text-button"
          :aria-busy="room.isReadingEarlier"
          @click="notice.attempt(room.readEarlier)"
        >
          {{ $t('common.more') }}
        </button>
        <p v-if="!room.state" class="empty small-print" role="status">
          {{ $t(room.failure ? errorKey(room.failure) : 'talk.loading') }}
        </p>
        <p v-else-if="!rows.length && !room.outbox.entries.length" class="empty small-print">
          <AppIcon name="chat" />{{ $t('talk.empty') }}
        </p>
        <template v-for="{ message, showsTime, continues } in rows" :key="message.id">
          <p v-if="message.id === firstNewId" class="new" data-test="new">{{ $t('talk.new') }}</p>
          <p v-if="showsTime" class="time">{{ momentOf(message.created_at) }}</p>
          <MessageRow
            :room="room"
            :message="message"
            :continues="continues"
            v-bind="describe(message)"
          />
        </template>
        <OutgoingRow
          v-for="entry in room.outbox.entries"
          :key="entry.requestId"
          :room="room"
          :entry="entry"
        />
        <slot />
      </div>
    </div>
    <button v-if="!isAtEnd && room.state?.unread" type="button" class="jump" @click="toEnd">
      {{ $t('talk.unread', { n: room.state.unread }) }} ↓
    </button>
  </div>
</template>

<style scoped>
.log {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
  background: var(--paper-sunk);
}

.log .frame {
  overflow: hidden auto;
  overscroll-behavior: contain;
  outline-offset: -3px;
}

.content {
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  min-height: 100%;
  padding: 0 0.625rem 0.625rem;
}

.empty {
  margin: auto;
  padding: 0.625rem 1rem 0;
  text-align: center;
}

.empty .icon {
  display: block;
  margin: 0 auto 0.25rem;
  color: var(--brass-dull);
  font-size: 1.75rem;
}

.time,
.new {
  padding-top: 0.625rem;
  color: var(--ink-soft);
  font-size: 0.8125rem;
  text-align: center;
}

.new {
  display: flex;
  align-items: center;
  color: var(--gain);
  font-weight: 700;
}

.new::before,
.new::after {
  content: '';
  flex: 1;
  margin: 0 0.5rem;
  border-top: 1px solid;
}

.jump {
  position: absolute;
  right: 0.625rem;
  bottom: 0.5rem;
  min-height: var(--touch);
  padding: 0 0.875rem;
  border-radius: var(--radius-large);
  background: var(--cinnabar);
  box-shadow: 0 0.125rem 0.5rem rgba(0, 0, 0, 0.35);
  color: var(--on-cinnabar);
  font-size: 0.9375rem;
  font-weight: 700;
}
</style>
