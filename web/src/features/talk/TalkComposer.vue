<script setup lang="ts">
import { useTextareaAutosize } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { draftText } from '@/shared/platform/storage/drafts'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { vMostCharacters } from '@/shared/ui/forms/most-characters'
import IconButton from '@/shared/ui/IconButton.vue'
import { MOST_CHARACTERS } from './api'
import type { Room } from './room'
import HoldButton from './voice/HoldButton.vue'
import { MOST_SECONDS } from './voice/microphone'
import { useRecorder } from './voice/recorder'
import RecordingMeter from './voice/RecordingMeter.vue'

/** After these, the microphone works, and only the holding was the trouble. */
const HOLDING_ADVICE = ['talk.voice.keepHolding', 'talk.voice.ready']
/** Safari ends a composition before the key that ended it, which has only this code to show it. */
const IME_KEY_CODE = 229

const props = defineProps<{ room: Room }>()
const draft = draftText(props.room.storageKey)
const recorder = useRecorder(props.room.outbox.send)
const isAway = ref(false)
/** The field holds letters that an input method has not yet made into words. */
const isComposing = ref(false)
const root = useTemplateRef('root')
const field = useTemplateRef('field')
useTextareaAutosize({ element: field, input: draft })

const guidance = computed(() => {
  if (recorder.mode === 'held' && isAway.value) return 'talk.voice.releaseToCancel'
  if (recorder.seconds === 0) return 'talk.voice.opening'
  if (recorder.seconds >= MOST_SECONDS) return 'talk.voice.full'
  return recorder.mode === 'held' ? 'talk.voice.releaseToSend' : 'talk.voice.speakNow'
})

function sendText() {
  // Android's keyboards compose every word, and the draft has only those that are finished.
  const text = field.value?.value.trim()
  if (!text || !field.value) return
  props.room.outbox.send(text)
  draft.value = field.value.value = ''
  isComposing.value = false
  recorder.advice = null
  field.value.focus()
}

function onEnter(event: KeyboardEvent) {
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return
  event.preventDefault()
  sendText()
}

// The button that had the focus gives way to another.
watch(
  () => recorder.mode === 'handsFree',
  async () => {
    await nextTick()
    root.value?.querySelector<HTMLElement>('.action')?.focus()
  },
)

defineExpose({ isRecording: computed(() => !!recorder.mode) })
</script>

<template>
  <div ref="root" class="composer">
    <p
      v-if="recorder.mode"
      class="note guidance"
      :class="{ away: isAway && recorder.mode === 'held' }"
      role="status"
    >
      {{ $t(guidance) }}
    </p>
    <div v-else-if="recorder.advice" class="note advice" data-test="advice">
      <div>
        <p role="alert">{{ $t(recorder.advice) }}</p>
        <button
          v-if="HOLDING_ADVICE.includes(recorder.advice)"
          type="button"
          class="text-button"
          @click="recorder.start('handsFree')"
        >
          {{ $t('talk.voice.handsFree') }}
        </button>
      </div>
      <IconButton icon="close" :label="$t('talk.dismiss')" @click="recorder.advice = null" />
    </div>

    <p v-if="room.amMuted" class="muted small-print" role="status">{{ $t('talk.youAreMuted') }}</p>
    <div v-else class="row">
      <IconButton
        v-if="recorder.mode === 'handsFree'"
        icon="bin"
        :label="$t('common.cancel')"
        @click="recorder.cancel"
      />
      <RecordingMeter v-if="recorder.mode" class="middle" :recorder="recorder" />
      <textarea
        v-show="!recorder.mode"
        ref="field"
        v-model="draft"
        v-most-characters="MOST_CHARACTERS"
        class="text-input middle"
        rows="1"
        dir="auto"
        enterkeyhint="send"
        :aria-label="$t('talk.message')"
        :placeholder="$t('talk.message')"
        @keydown.enter.exact="onEnter"
        @compositionstart="isComposing = true"
        @compositionend="isComposing = false"
      />
      <!-- It takes no focus from the field, so the keyboard stays up. -->
      <button
        v-if="recorder.mode ? recorder.mode === 'handsFree' : draft.trim() || isComposing"
        type="button"
        class="action send"
        :aria-label="$t('talk.send')"
        @mousedown.prevent
        @click="recorder.mode ? recorder.finish() : sendText()"
      >
        <AppIcon name="send" /><span class="label">{{ $t('talk.send') }}</span>
      </button>
      <HoldButton v-else v-model:is-away="isAway" class="action" :recorder="recorder" />
    </div>
  </div>
</template>

<style scoped>
.composer {
  position: relative;
  flex: none;
  padding: 0.375rem 0.5rem;
}

.row {
  display: flex;
  align-items: flex-end;
}

.middle {
  flex: 1;
  min-width: 0;
  min-height: max(44px, 2.75rem);
}

textarea {
  max-height: var(--field-height, 6.5rem);
  padding: calc(max(22px, 1.375rem) - 0.7em - 1px) 0.625rem;
  color: var(--ink);
  line-height: 1.4;
  resize: none;
}

textarea::placeholder {
  overflow: hidden;
  white-space: nowrap;
}

.action {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  min-width: 44px;
  height: max(44px, 2.75rem);
  margin-left: 0.375rem;
  padding: 0 0.625rem;
  border-radius: var(--radius);
  box-shadow:
    inset 0 1px rgba(255, 255, 255, 0.35),
    0 1px 3px rgba(0, 0, 0, 0.25);
  font-size: 1rem;
  font-weight: 700;
  white-space: nowrap;
}

.send {
  background: var(--accent);
  color: var(--on-accent);
}

.label {
  display: var(--label-display, inline);
  margin: 0 0.125rem;
}

.muted {
  padding: 0.5rem;
  text-align: center;
}

/* Above the row, so that the button does not move under the finger that holds it. */
.note {
  position: absolute;
  z-index: 1;
  right: 0;
  bottom: 100%;
  left: 0;
  border-radius: var(--radius) var(--radius) 0 0;
  box-shadow: 0 -0.125rem 0.5rem rgba(0, 0, 0, 0.3);
}

.guidance {
  padding: 0.75rem;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 1.0625rem;
  font-weight: 600;
  text-align: center;
}

.guidance.away {
  background: var(--cinnabar);
  color: var(--on-cinnabar);
}

.advice {
  display: flex;
  align-items: flex-start;
  justify-content: space-between;
  border: 1px solid var(--brass-dull);
  background: var(--paper-raised);
  font-size: 0.9375rem;
}

.advice > div {
  padding: 0.5rem 0 0.5rem 0.75rem;
}

.text-button {
  text-align: left;
}
</style>
