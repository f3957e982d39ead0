<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { clientOf } from '@/game-kit/registry'
import { errorKey } from '@/shared/i18n'
import { findingPath, useReview } from './review'
import AppIcon from '@/shared/ui/AppIcon.vue'

const props = defineProps<{
  game: string
  houseRules: unknown
  tableId: string
  round: number
  seat: number
}>()
defineEmits<{ open: [eventIndex: number] }>()
const { value: findings, error, load } = useReview(props)
</script>

<template>
  <div class="spaced" data-test="lessons">
    <template v-if="error">
      <p class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
      <VanButton @click="load()">{{ $t('common.retry') }}</VanButton>
    </template>
    <p v-else-if="!findings" class="plain" role="status">{{ $t('review.thinking') }}</p>
    <p v-else-if="findings.length === 0" class="plain" role="status">
      <AppIcon name="check" />{{ $t('review.none') }}
    </p>
    <template v-else>
      <RouterLink
        v-for="finding in findings"
        :key="finding.event_index"
        :to="findingPath(props, finding)"
        @click="$emit('open', finding.event_index)"
      >
        <component
          :is="clientOf(game).reviewFinding"
          :finding="finding"
          :house-rules="houseRules"
        />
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
