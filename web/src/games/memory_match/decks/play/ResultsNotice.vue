<script setup lang="ts">
import { nameInSentence } from '@/game-kit/seats/names'
import type { User } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'

/** It does not wait to learn who the `maker` is. */
defineProps<{ maker?: User | null; isFull?: boolean }>()
</script>

<template>
  <p class="results-notice" data-test="results-notice">
    <AppIcon name="eye" />
    <span v-if="maker">
      {{
        $t(`decks.notice.${isFull ? 'full' : 'brief'}`, {
          name: nameInSentence({ user: maker }, 0),
        })
      }}
    </span>
    <span v-else>{{ $t('decks.notice.unnamed') }}</span>
  </p>
</template>

<style scoped>
.results-notice {
  display: flex;
  align-items: center;
  font-size: max(14px, 0.875rem);
  line-height: 1.3;
  text-align: left;
}

.icon {
  flex: none;
  margin-right: 0.5rem;
}

span {
  min-width: 0;
  overflow-wrap: break-word;
}
</style>
