<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import { lessonNamed } from './lessons'
import OpenLesson from './OpenLesson.vue'
import { useOwnLesson } from './useOwnLesson'

const props = defineProps<{ name?: string }>()
const router = useRouter()
const { ownLesson } = useOwnLesson()
const lesson = computed(() => lessonNamed(props.name))

// The address comes to name the lesson, so that a reload or a change of language keeps it.
watch(lesson, (named) => named ?? router.replace(`/learn/${ownLesson().name}`), { immediate: true })
</script>

<template>
  <OpenLesson v-if="lesson" :key="lesson.name" :lesson="lesson" />
</template>
