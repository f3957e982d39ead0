<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useRemarks } from './remarks'
import { EMOJI } from './phrases'

/** Hangs below its positioned parent, or stands `above` it. Screen readers are told elsewhere. */
const props = defineProps<{
  seat: number
  above?: boolean
  fromRight?: boolean
  centred?: boolean
}>()
const remarks = useRemarks()
const remark = computed(() => remarks?.bySeat.get(props.seat))
const emoji = computed(() => remark.value?.phrase && EMOJI[remark.value.phrase])
</script>

<template>
  <Transition name="bubble" mode="out-in">
    <span
      v-if="remark"
      :key="remark.phrase ?? remark.text"
      class="bubble"
      :class="{ above, 'from-right': fromRight, centred, emoji }"
      aria-hidden="true"
      data-test="bubble"
    >
      <template v-if="remark.phrase">{{ emoji ?? $t(`phrases.${remark.phrase}`) }}</template>
      <span v-else class="words" dir="auto">
        <AppIcon v-if="remark.isClip" name="microphone" />{{ remark.text }}
      </span>
    </span>
  </Transition>
</template>

<style scoped>
.bubble {
  position: absolute;
  z-index: 12;
  top: calc(100% + 0.5rem);
  left: 0;
  width: max-content;
  max-width: 7.75rem;
  padding: 0.375rem 0.625rem;
  border-radius: var(--radius);
  background: #fffcf3;
  box-shadow:
    0 0 0 1px var(--brass-dull),
    0 0.25rem 0.75rem rgba(0, 0, 0, 0.45);
  color: #2a2118;
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.25;
  pointer-events: none;
}

.bubble::before {
  content: '';
  position: absolute;
  top: -0.3125rem;
  left: 0.875rem;
  width: 0.625rem;
  height: 0.625rem;
  border: solid var(--brass-dull);
  border-width: 1px 0 0 1px;
  background: inherit;
  transform: rotate(45deg);
}

.words {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: break-word;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.emoji {
  padding: 0.25rem 0.5rem;
  font-size: 1.875rem;
}

.above {
  top: auto;
  bottom: calc(100% + 0.5rem);
}

.above::before {
  top: calc(100% - 0.3125rem);
  transform: rotate(225deg);
}

.from-right {
  right: 0;
  left: auto;
}

.from-right::before {
  right: 0.875rem;
  left: auto;
}

.centred {
  right: 0;
  max-width: 100%;
  margin: 0 auto;
}

.centred::before {
  left: calc(50% - 0.3125rem);
}

.bubble-enter-active,
.bubble-leave-active {
  transition:
    transform 0.2s var(--ease),
    opacity 0.2s;
}

.bubble-enter-from,
.bubble-leave-to {
  opacity: 0;
  transform: scale(0.7);
}
</style>
