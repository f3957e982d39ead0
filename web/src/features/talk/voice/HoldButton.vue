<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import type { Recorder } from './recorder'

/** Far enough that an unsteady finger does not cancel. */
const CANCEL_DISTANCE_PX = 56
/** A click this soon after a press is that press's own. */
const OWN_CLICK_MS = 700

const props = defineProps<{ recorder: Recorder }>()
const isAway = defineModel<boolean>('isAway', { required: true })
/** Where the button was when pressed, since it moves if the keyboard then goes down. */
let pressed = new DOMRect()
let liftedAt = -Infinity

function press(event: PointerEvent) {
  if (event.button !== 0) return
  const button = event.currentTarget as Element
  button.setPointerCapture(event.pointerId)
  pressed = button.getBoundingClientRect()
  isAway.value = false
  void props.recorder.start('held')
}

function follow({ clientX: x, clientY: y }: PointerEvent) {
  if (props.recorder.mode !== 'held') return
  const { left, right, top, bottom } = pressed
  isAway.value = Math.max(left - x, x - right, top - y, y - bottom) > CANCEL_DISTANCE_PX
}

function lift({ timeStamp }: PointerEvent) {
  liftedAt = timeStamp
  if (props.recorder.mode !== 'held') return
  if (isAway.value) props.recorder.cancel()
  else void props.recorder.finish()
}

/** A keyboard or a screen reader clicks without pressing, and cannot hold. */
function click({ timeStamp }: MouseEvent) {
  if (timeStamp - liftedAt > OWN_CLICK_MS) void props.recorder.start('handsFree')
}
</script>

<template>
  <button
    type="button"
    class="hold"
    :class="{ held: recorder.mode === 'held' }"
    :aria-label="$t('talk.voice.hold')"
    data-test="hold"
    @pointerdown="press"
    @pointermove="follow"
    @pointerup="lift"
    @pointercancel="recorder.interrupt"
    @click="click"
    @contextmenu.prevent
  >
    <AppIcon name="microphone" /><span class="label">{{ $t('talk.voice.hold') }}</span>
  </button>
</template>

<style scoped>
button.hold {
  background: var(--brass-plate);
  color: var(--on-brass);
  touch-action: none;
  -webkit-touch-callout: none;
  -webkit-user-select: none;
  user-select: none;
}

button.held {
  background: var(--cinnabar-plate);
  color: var(--on-cinnabar);
}

.label {
  display: var(--label-display, inline);
  margin-left: 0.125rem;
}
</style>
