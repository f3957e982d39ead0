<script setup lang="ts">
import { errorKey } from '@/shared/i18n'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'

defineProps<{ error: unknown }>()
</script>

<template>
  <MessageLayout
    :is-waiting="!error"
    :title="$t('memory_match.title')"
    :text="$t(error ? errorKey(error) : 'connection.moment')"
    :exit="{ path: '/memory/my-decks', label: 'decks.title' }"
  />
</template>
