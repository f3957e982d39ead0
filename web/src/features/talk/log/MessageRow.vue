<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { personName } from '@/game-kit/seats/names'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import { useNotice } from '@/shared/ui/notice'
import type { Message } from '../api'
import type { Room } from '../room'
import ClipButton from '../voice/ClipButton.vue'
import { authorOf, summaryOf } from '../wording'

const props = defineProps<{
  room: Room
  message: Message
  /** It follows another by the same person, whose name and face serve for both. */
  continues: boolean
  glaze: number
  isMutable: boolean
  tag?: string
}>()
const notice = useNotice()
const showsChoices = ref(false)
const choices = useTemplateRef('choices')

const isOwn = computed(() => props.room.isOwn(props.message))
const isModerator = computed(() => !!props.room.state?.is_moderator)
const mayDelete = computed(() => !props.message.is_deleted && (isOwn.value || isModerator.value))
const mayMute = computed(
  () =>
    isModerator.value &&
    !isOwn.value &&
    props.isMutable &&
    !props.room.isMuted(props.message.user.id),
)

async function choose(work: () => Promise<void>) {
  await notice.attempt(work)
  showsChoices.value = false
}

watch(showsChoices, () => nextTick(() => choices.value?.scrollIntoView({ block: 'nearest' })))
</script>

<template>
  <div class="message" :class="{ own: isOwn, continues }" data-test="message">
    <SeatAvatar v-if="!isOwn && !continues" :user="message.user" :index="glaze" />
    <p class="author" :class="{ 'for-readers': continues || (isOwn && !tag) }">
      <bdi class="one-line">{{ isOwn ? $t('table.you') : personName(message.user) }}</bdi>
      <span v-if="tag" class="tag"><AppIcon name="eye" />{{ $t(tag) }}</span>
    </p>
    <div class="line">
      <p v-if="message.is_deleted" class="deleted small-print">{{ $t('talk.deleted') }}</p>
      <ClipButton
        v-else-if="message.kind === 'clip'"
        class="bubble"
        :room="room"
        :message="message"
      />
      <p v-else-if="message.kind === 'call'" class="bubble call">
        <AppIcon name="bell" />{{ summaryOf(message) }}
      </p>
      <p v-else class="bubble" dir="auto" data-test="text">{{ message.text }}</p>
      <IconButton
        v-if="mayDelete || mayMute"
        icon="more"
        :label="$t('talk.choices')"
        :aria-expanded="showsChoices"
        @click="showsChoices = !showsChoices"
      />
    </div>
    <div v-if="showsChoices" ref="choices" class="choices">
      <button
        v-if="mayDelete"
        type="button"
        class="text-button"
        @click="choose(() => room.remove(message.id))"
      >
        {{ $t('talk.delete') }}
      </button>
      <button
        v-if="mayMute"
        type="button"
        class="text-button"
        @click="choose(() => room.mute(message.user.id, true))"
      >
        {{ $t('talk.mute', { name: authorOf(message) }) }}
      </button>
    </div>
  </div>
</template>

<style scoped src="./bubble.css"></style>

<style scoped>
.message {
  position: relative;
  margin-top: 0.5rem;
  padding-left: 2.5rem;
}

.own {
  padding-left: 0;
}

.continues {
  margin-top: 0.25rem;
}

.avatar {
  --larger: 0px;

  position: absolute;
  top: 0.125rem;
  left: 0;
  font-size: 1.25rem;
}

.author {
  display: flex;
  color: var(--ink-soft);
  font-size: 0.8125rem;
  line-height: 1.6;
}

.own .author {
  justify-content: flex-end;
}

.tag {
  flex: none;
  margin-left: 0.375rem;
}

.tag .icon,
.call .icon {
  margin: -0.125rem 0.25rem 0 0;
}

.line .clip {
  padding-top: 0;
  padding-bottom: 0;
}

.message .line .call {
  background: var(--brass-plate);
  box-shadow: 0 0 0 1px var(--brass-dull);
  color: var(--on-brass);
  font-weight: 700;
}

.deleted {
  padding: 0.25rem 0.625rem;
  border: 1px dashed var(--ink-soft);
  border-radius: 0.75rem;
}

.icon-button {
  color: var(--ink-soft);
}

.icon-button :deep(.icon) {
  stroke-width: 2.5;
}
</style>
