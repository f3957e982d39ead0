<script setup lang="ts">
import type { Wire } from '@/api/types'
import AppIcon from '@/components/AppIcon.vue'
import type { Action } from '../types'
import MoveChip from './MoveChip.vue'
import { cardAtStake, explain } from './reasons'

defineProps<{ lesson: Wire['Lesson'] }>()
</script>

<template>
  <div class="lesson" data-test="lesson">
    <div class="moves">
      <span class="option">
        <small>{{ $t('four_color.coach.played') }}</small>
        <MoveChip :action="lesson.played as Action" :offered="cardAtStake(lesson.advice)" />
      </span>
      <AppIcon name="next" />
      <span class="option better">
        <small>{{ $t('four_color.coach.better') }}</small>
        <MoveChip :action="lesson.advice.action as Action" :offered="cardAtStake(lesson.advice)" />
      </span>
      <span class="option gain">
        <small>{{ $t('four_color.coach.gain') }}</small>
        <b>+{{ lesson.gain.toFixed(1) }}</b>
      </span>
    </div>
    <p>{{ explain(lesson.advice) }}</p>
  </div>
</template>

<style scoped>
.lesson {
  font-size: 0.9375rem;
  line-height: 1.3;
}

.moves {
  display: flex;
  flex-wrap: wrap;
  margin-bottom: 0.25rem;
}

.option {
  display: grid;
  grid-template-rows: auto 1.875rem;
  align-items: center;
}

.icon {
  margin: 1.3125rem 0.375rem 0;
  color: var(--ink-soft);
}

small {
  color: var(--ink-soft);
  font-size: 0.75rem;
}

.better {
  color: var(--accent);
}

.gain {
  margin-left: auto;
  color: var(--gain);
  text-align: right;
}
</style>
