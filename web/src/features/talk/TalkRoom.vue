<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { User } from '@/shared/api/types'
import type { Message } from './api'
import MessageLog from './log/MessageLog.vue'
import MutedPeople from './MutedPeople.vue'
import type { Room } from './room'
import TalkComposer from './TalkComposer.vue'
import { glazeOf } from './wording'

/** The talk itself, at a table or in a circle. It fills a flex column. */
const props = defineProps<{
  room: Room
  people: User[]
  /** Those whom the viewer may not mute, even as an owner. */
  immuneIds: string[]
  /** What a table adds about an author: their seat's `glaze`, or the key of a `tag` for their name. */
  markOf?: (message: Message) => { glaze?: number; tag?: string }
  /** There is room only to write. */
  hidesLog?: boolean
}>()
const composer = useTemplateRef('composer')

const describe = (message: Message) => ({
  glaze: glazeOf(message),
  isMutable: !props.immuneIds.includes(message.user.id),
  ...props.markOf?.(message),
})

defineExpose({ isRecording: computed(() => !!composer.value?.isRecording) })
</script>

<template>
  <template v-if="!hidesLog">
    <MutedPeople :room="room" :people="people" />
    <MessageLog :room="room" :describe="describe"><slot name="last" /></MessageLog>
  </template>
  <slot />
  <TalkComposer ref="composer" :room="room" />
</template>
