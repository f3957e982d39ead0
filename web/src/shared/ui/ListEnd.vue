<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { errorKey } from '@/shared/i18n'

/** What follows a paged list: the wait, the failure, the next page, or that there is nothing. */
defineProps<{ error: unknown; isLoading: boolean; hasMore: boolean; emptyText: string | false }>()
defineEmits<{ more: [] }>()
</script>

<template>
  <p v-if="error" role="alert">{{ $t(errorKey(error)) }}</p>
  <p v-else-if="isLoading" role="status">{{ $t('connection.moment') }}</p>
  <p v-else-if="emptyText" role="status">{{ emptyText }}</p>
  <VanButton v-if="error || hasMore" :disabled="isLoading" data-test="more" @click="$emit('more')">
    {{ $t(error ? 'common.retry' : 'common.more') }}
  </VanButton>
</template>

<style scoped>
p {
  padding: 1.5rem 1rem;
  color: var(--on-felt-soft);
  text-align: center;
}
</style>
