<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import SettingsForm from '@/shared/settings/SettingsForm.vue'
import ConfirmSheet from '@/shared/ui/ConfirmSheet.vue'
import LessonList from './LessonList.vue'
import type { Lesson } from './script'

defineProps<{ lesson: Lesson; title: string; text: string; progress: number; pointer: string }>()
defineEmits<{ restart: [] }>()
const isMenuOpen = ref(false)
const isConfirmingRestart = ref(false)
</script>

<template>
  <section class="step-words paper">
    <div class="text" tabindex="0" aria-live="polite" data-test="lesson-words">
      <IconButton icon="menu" :label="$t('table.menu')" @click="isMenuOpen = true" />
      <h1>{{ title }}</h1>
      <p>{{ text }}</p>
    </div>
    <div
      class="progress"
      role="progressbar"
      :aria-label="$t('tutorial.title')"
      :aria-valuenow="Math.round(progress * 100)"
      :style="{ transform: `scaleX(${progress})` }"
    />
    <div class="aside" role="status">
      <p v-if="pointer && !isMenuOpen" :key="pointer" data-test="pointer">{{ pointer }}</p>
    </div>
    <AppSheet v-model="isMenuOpen" :title="$t('tutorial.title')">
      <div class="spaced">
        <div class="side-by-side">
          <VanButton to="/">{{ $t('tutorial.leave') }}</VanButton>
          <VanButton @click="isConfirmingRestart = true">{{ $t('tutorial.restart') }}</VanButton>
        </div>
        <LessonList :open="lesson" @stay="isMenuOpen = false" />
        <SettingsForm />
      </div>
    </AppSheet>
    <ConfirmSheet
      v-model="isConfirmingRestart"
      :title="$t('tutorial.restart')"
      :warning="$t('startOver.lesson')"
      :consent="$t('startOver.confirm')"
      :refusal="$t('common.cancel')"
      @confirm="$emit('restart')"
    />
  </section>
</template>

<style scoped>
.step-words {
  position: relative;
  z-index: 2;
  grid-area: words;
  min-height: 0;
  padding: env(safe-area-inset-top) 0 0.25rem env(safe-area-inset-left);
  box-shadow: 0 0 0.75rem rgba(0, 0, 0, 0.45);
}

.step-words .text {
  height: 100%;
  padding-left: 0.875rem;
  overflow-y: auto;
  outline-offset: -3px;
}

.icon-button {
  float: right;
  margin-bottom: -0.875rem;
  color: var(--ink-soft);
}

h1 {
  padding: 0.625rem 0 0.25rem;
  color: var(--accent);
  font-size: 1.3125rem;
}

.text p {
  padding-right: 0.75rem;
  font-size: 1.1875rem;
  line-height: 1.32;
}

/* Chinese says it in fewer lines. */
.text p:lang(zh) {
  font-size: 1.375rem;
}

.progress {
  position: absolute;
  bottom: 0;
  left: 0;
  width: 100%;
  height: 0.25rem;
  background: var(--brass-dull);
  transform-origin: left;
  transition: transform 0.3s var(--ease);
}

.aside p {
  --rise: -0.5rem;

  position: absolute;
  top: 100%;
  right: 0.5rem;
  left: 0.5rem;
  margin-top: 0.375rem;
  padding: 0.375rem 0.75rem;
  border-radius: var(--radius);
  background: var(--brass-bright);
  box-shadow: 0 0.25rem 0.75rem rgba(0, 0, 0, 0.45);
  color: var(--on-brass);
  font-size: 1.125rem;
  font-weight: 600;
  line-height: 1.25;
  animation: appear 0.2s var(--ease);
  pointer-events: none;
}

@media (orientation: landscape) {
  .step-words {
    display: flex;
    flex-direction: column;
  }

  h1 {
    padding: 0.875rem 0 0.625rem;
  }

  .aside p {
    position: static;
    margin: 0.5rem;
    box-shadow: none;
  }
}
</style>
