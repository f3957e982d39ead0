<script setup lang="ts">
import { Loading } from 'vant'
import { computed, onBeforeUnmount } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import type { Message } from '../api'
import type { Room } from '../room'
import { wholeSeconds } from '../wording'
import { play, playback, stopPlaying } from './player'

const props = defineProps<{ room: Room; message: Message }>()
const key = `${props.room.storageKey}.${props.message.id}`
const isPlaying = computed(() => playback.key === key)
const seconds = computed(() => wholeSeconds(props.message.seconds))

/** Longer for a longer clip. Their heights are only ornament. */
const bars = computed(() => {
  const count = Math.round(6 + seconds.value / 2.5)
  return Array.from({ length: count }, (_, n) => ({
    height: `${35 + ((n * n * 37 + props.message.id * 23) % 65)}%`,
    opacity: isPlaying.value && n / count >= playback.at / seconds.value ? 0.35 : 1,
  }))
})

function toggle() {
  if (isPlaying.value) stopPlaying()
  else void play(key, () => props.room.fetchClip(props.message.id))
}

onBeforeUnmount(() => isPlaying.value && stopPlaying())
</script>

<template>
  <button
    type="button"
    class="clip"
    :aria-label="$t('talk.clip', { n: seconds })"
    :aria-pressed="isPlaying"
    data-test="clip"
    @click="toggle"
  >
    <Loading v-if="isPlaying && playback.isLoading" size="1.35em" color="currentColor" />
    <AppIcon v-else :name="isPlaying ? 'pause' : 'play'" />
    <span class="bars"><i v-for="(bar, n) in bars" :key="n" :style="bar" /></span>
    <span>{{ seconds }}″</span>
  </button>
</template>

<style scoped>
.clip {
  display: flex;
  align-items: center;
  min-height: max(44px, 2.75rem);
  font-weight: 600;
}

.icon {
  fill: currentColor;
}

[aria-pressed='true'] .icon {
  stroke-width: 3.5;
}

.bars {
  display: flex;
  align-items: center;
  height: 1.375rem;
  margin: 0 0.5rem;
  overflow: hidden;
}

i {
  flex: none;
  width: 3px;
  margin: 0 1.5px;
  border-radius: 2px;
  background: currentColor;
}
</style>
