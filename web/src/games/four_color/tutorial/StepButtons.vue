<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { useSignUps } from '@/shared/session/sign-ups'
import AppSheet from '@/shared/ui/AppSheet.vue'
import { useTableSession } from '@/game-kit/table/session'
import LessonList from './LessonList.vue'
import type { Lesson, Step } from './script'
import { useFirstGame } from './useFirstGame'

const props = defineProps<{ lesson: Lesson; step: Step; button: string }>()
defineEmits<{ next: []; choose: [points: number]; restart: [] }>()

const table = useTableSession()
const signUps = useSignUps()
const { play, isDealing } = useFirstGame(props.lesson)
const isListOpen = ref(false)

/** The board would take a pass that leaves no choice for one that makes itself. */
const pass = computed(() => {
  const { step } = props
  return step.kind === 'move' && step.action.action_type === 'pass' ? step.action : null
})
</script>

<template>
  <div
    v-if="pass || ['read', 'reckon', 'finish', 'restart'].includes(step.kind)"
    class="step-buttons"
  >
    <VanButton v-if="pass" type="primary" @click="table.act(pass)">{{ button }}</VanButton>
    <template v-else-if="step.kind === 'read'">
      <VanButton type="primary" @click="$emit('next')">{{ $t('tutorial.next') }}</VanButton>
      <VanButton v-if="step === lesson.steps[0]" @click="isListOpen = true">
        {{ $t('tutorial.otherRules') }}
      </VanButton>
    </template>
    <template v-else-if="step.kind === 'reckon'">
      <VanButton v-for="points in step.choices" :key="points" @click="$emit('choose', points)">
        {{ points }}
      </VanButton>
    </template>
    <template v-else>
      <template v-if="step.kind === 'finish'">
        <VanButton v-if="signUps.areClosedToVisitor" type="primary" to="/">
          {{ $t('common.home') }}
        </VanButton>
        <VanButton v-else type="primary" :loading="isDealing" @click="play">
          {{ $t('tutorial.play') }}
        </VanButton>
      </template>
      <VanButton @click="$emit('restart')">{{ $t('tutorial.restart') }}</VanButton>
    </template>
    <!-- Or the lesson's words would lie over it. -->
    <Teleport to="body">
      <AppSheet v-model="isListOpen" :title="$t('tutorial.lessons')">
        <LessonList :open="lesson" @stay="isListOpen = false" />
      </AppSheet>
    </Teleport>
  </div>
</template>

<style scoped>
.step-buttons {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: var(--buttons-height);
  padding: 0 0.375rem env(safe-area-inset-bottom);
  background: var(--wood);
}

.van-button {
  flex: 1 1 auto;
  max-width: 18rem;
  min-height: max(44px, 3.375rem);
  margin: 0.25rem;
  font-size: 1.25rem;
}

.van-button--primary {
  flex-grow: 4;
}

@media (orientation: landscape) {
  .step-buttons {
    flex-wrap: wrap;
    padding: 0.375rem;
  }
}
</style>
