<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { GAMES } from '@/games'
import { errorKey } from '@/locales'
import { lessonPath, useReview } from '@/records/review'
import AppIcon from '../AppIcon.vue'

const props = defineProps<{ game: string; tableId: string; round: number; seat: number }>()
defineEmits<{ open: [eventIndex: number] }>()
const { value: lessons, error, load } = useReview(props)
</script>

<template>
  <div class="spaced" data-test="lessons">
    <template v-if="error">
      <p class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
      <VanButton @click="load()">{{ $t('records.retry') }}</VanButton>
    </template>
    <p v-else-if="!lessons" class="plain" role="status">{{ $t('review.thinking') }}</p>
    <p v-else-if="lessons.length === 0" class="plain" role="status">
      <AppIcon name="check" />{{ $t('review.none') }}
    </p>
    <template v-else>
      <RouterLink
        v-for="lesson in lessons"
        :key="lesson.event_index"
        :to="lessonPath(props, lesson)"
        @click="$emit('open', lesson.event_index)"
      >
        <component :is="GAMES[game]?.lesson" :lesson="lesson" />
        <span class="watch"><AppIcon name="play" />{{ $t('review.watch') }}</span>
      </RouterLink>
      <p class="small-print">{{ $t('review.caveat') }}</p>
    </template>
  </div>
</template>

<style scoped>
a {
  padding: 0.625rem 0.75rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--ink);
}

.watch {
  display: flex;
  align-items: center;
  margin-top: 0.375rem;
  color: var(--accent);
  font-size: 0.875rem;
  font-weight: 600;
}

.plain {
  padding: 1.5rem 0;
  text-align: center;
}

.icon {
  margin-right: 0.25rem;
  color: var(--accent);
}
</style>
