<script setup lang="ts">
import TaskRow from '@/shared/ui/TaskRow.vue'
import { LESSONS } from './lessons'
import { useProgress } from './progress'
import { lessonKey, type Lesson } from './script'

const props = defineProps<{ open: Lesson }>()
const emit = defineEmits<{ stay: [] }>()

const isOpen = ({ name }: Lesson) => name === props.open.name

function noteOn(lesson: Lesson) {
  if (isOpen(lesson)) return 'tutorial.isOpen'
  return useProgress(lesson.name).isBegun ? 'tutorial.isBegun' : lessonKey(lesson, 'summary')
}
</script>

<template>
  <nav :aria-label="$t('tutorial.lessons')" data-test="lessons">
    <TaskRow
      v-for="lesson in LESSONS"
      :key="lesson.name"
      :icon="isOpen(lesson) ? 'check' : 'book'"
      :to="isOpen(lesson) ? undefined : `/learn/${lesson.name}`"
      @click="isOpen(lesson) && emit('stay')"
    >
      <b>{{ $t(lessonKey(lesson, 'title')) }}</b>
      <small>{{ $t(noteOn(lesson)) }}</small>
    </TaskRow>
  </nav>
</template>

<style scoped>
nav {
  border-bottom: 1px solid var(--rule);
}

small {
  display: block;
  color: var(--ink-soft);
  font-size: 0.9375rem;
}
</style>
