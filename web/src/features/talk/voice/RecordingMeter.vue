<script setup lang="ts">
import { MOST_SECONDS } from './microphone'
import type { Recorder } from './recorder'

defineProps<{ recorder: Recorder }>()
</script>

<template>
  <div class="meter" :data-seconds="Math.floor(recorder.seconds)" data-test="meter">
    <span class="time" role="timer">{{ Math.floor(recorder.seconds) }}/{{ MOST_SECONDS }}″</span>
    <span class="levels">
      <i
        v-for="(level, n) in recorder.levels"
        :key="n"
        :style="{ transform: `scaleY(${Math.min(1, 0.12 + Math.sqrt(level))})` }"
      />
    </span>
  </div>
</template>

<style scoped>
.meter {
  display: flex;
  align-items: center;
  padding: 0 0.625rem;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--paper-raised);
  box-shadow: inset 0 0 0 2px var(--gain);
  color: var(--gain);
}

.time {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.levels {
  display: flex;
  flex: 1;
  justify-content: flex-end;
  margin-left: 0.375rem;
  overflow: hidden;
}

i {
  flex: none;
  width: 3px;
  height: 1.625rem;
  margin-left: 3px;
  border-radius: 2px;
  background: currentColor;
}
</style>
