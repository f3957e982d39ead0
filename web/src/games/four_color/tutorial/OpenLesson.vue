<script setup lang="ts">
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { errorKey } from '@/shared/i18n'
import GuidedTable from './GuidedTable.vue'
import type { Lesson } from './script'
import { useLesson } from './useLesson'

const props = defineProps<{ lesson: Lesson }>()
const { snapshot, failure, restart } = useLesson(props.lesson)
</script>

<template>
  <GuidedTable
    v-if="snapshot?.view"
    :lesson="lesson"
    :snapshot="snapshot"
    :view="snapshot.view"
    @restart="restart"
  />
  <MessageLayout
    v-else
    :is-waiting="!failure"
    :title="$t('tutorial.title')"
    :text="$t(failure ? errorKey(failure) : 'connection.moment')"
  />
</template>
