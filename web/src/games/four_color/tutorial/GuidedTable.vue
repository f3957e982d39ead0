<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useBoardHost } from '@/game-kit/table/useBoardHost'
import { guideFocus } from '@/shared/platform/focus'
import { useSignUps } from '@/shared/session/sign-ups'
import FourColorBoard from '../board/FourColorBoard.vue'
import type { View } from '../types'
import CardQuiz from './CardQuiz.vue'
import GroupExamples from './GroupExamples.vue'
import { useProgress } from './progress'
import { lessonKey, shareDone, type Lesson } from './script'
import StepButtons from './StepButtons.vue'
import StepWords from './StepWords.vue'
import { useGuide } from './useGuide'

const props = defineProps<{ lesson: Lesson; snapshot: Snapshot; view: View }>()
defineEmits<{ restart: [] }>()

useBoardHost()
const { classList } = document.documentElement
onMounted(() => classList.add('at-lesson'))
onBeforeUnmount(() => classList.remove('at-lesson'))

const stage = useTemplateRef('stage')
const { step, narrowedView, button, pointer, advance, answer, screenTap } = useGuide(
  props.lesson,
  stage,
  () => props.view,
)
const progress = useProgress(props.lesson.name)
const isSeeking = computed(() => ['find', 'try'].includes(step.value.kind))

const signUps = useSignUps()
const wordsKey = computed(() => {
  const { name, kind } = step.value
  // A visitor who could not start a real game is told how to get in.
  if (kind === 'finish' && signUps.areClosedToVisitor) return `tutorial.steps.${signUps.mode}`
  return kind === 'restart' ? `tutorial.steps.${name}` : lessonKey(props.lesson, `steps.${name}`)
})

watch(
  () => step.value.name,
  () => {
    const first = '.step-buttons button, .quiz button, .seeking [data-test=hand] [tabindex="0"]'
    guideFocus(document.querySelector<HTMLElement>(first))
  },
  { flush: 'post' },
)
</script>

<template>
  <main
    class="lesson felt fill"
    :class="[step.kind, step.hides?.map((what) => `hides-${what}`), { seeking: isSeeking }]"
    :data-lesson-step="step.name"
  >
    <StepWords
      :lesson="lesson"
      :title="$t(`${wordsKey}.title`)"
      :text="$t(`${wordsKey}.text`, { button })"
      :progress="shareDone(lesson, progress.place)"
      :pointer="pointer"
      @restart="$emit('restart')"
    />
    <div ref="stage" class="stage" @click.capture="screenTap">
      <FourColorBoard
        v-if="step.kind !== 'recognise'"
        :snapshot="snapshot"
        :view="narrowedView"
        has-fixed-hand
      />
      <CardQuiz
        v-else
        :choices="step.choices"
        :rank-names="lesson.rankNames"
        :shown="pointer ? step.answer : null"
        @choose="answer"
      />
      <GroupExamples v-if="step.examples" :groups="step.examples" />
    </div>
    <StepButtons
      :lesson="lesson"
      :step="step"
      :button="button"
      @next="advance"
      @choose="answer"
      @restart="$emit('restart')"
    />
  </main>
</template>

<style>
/* The table is drawn smaller, so that the words lie beside it and cover nothing. */
html.at-table.at-lesson {
  --share: min(100vw / 25, var(--screen-height) / 47.5);
}

@media (orientation: portrait) and (min-width: 600px) {
  html.at-table.at-lesson {
    --share: min(100vw / 36, var(--screen-height) / 58);
  }
}

@media (orientation: landscape) {
  html.at-table.at-lesson {
    --share: min(100vw / 72, var(--screen-height) / 37);
  }
}

@media (orientation: landscape) and (max-height: 520px) {
  html.at-table.at-lesson {
    --share: min(100vw / 67, var(--screen-height) / 24.375);
  }
}
</style>

<style scoped>
.lesson {
  --words-height: calc(9.25rem + var(--larger) * 16 + env(safe-area-inset-top));
  --buttons-height: calc(max(44px, 3.125rem) + 1.5rem + env(safe-area-inset-bottom));
  --stage-height: calc(var(--screen-height) - var(--words-height));
  --ring: 0 0 0 1px #06120f, 0 0 0 0.25rem #8ff0c8, 0 0 0.75rem 0.25rem rgba(143, 240, 200, 0.6);

  position: fixed;
  display: grid;
  grid-template: 'words' var(--words-height) 'stage' minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
}

@supports (overflow: clip) {
  .lesson {
    overflow: clip;
  }
}

.stage {
  --screen-height: var(--stage-height);

  position: relative;
  z-index: 0;
  grid-area: stage;
}

.step-buttons {
  z-index: 1;
  grid-area: stage;
  align-self: end;
}

@media (orientation: landscape) {
  .lesson {
    --stage-height: var(--screen-height);

    grid-template: 'words stage' minmax(0, 1fr) 'buttons stage' auto / 17rem minmax(0, 1fr);
  }

  .step-buttons {
    grid-area: buttons;
  }
}
</style>

<style scoped src="./lesson-board.css"></style>
