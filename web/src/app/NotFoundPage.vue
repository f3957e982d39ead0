<script setup lang="ts">
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
</script>

<template>
  <MessageLayout :title="$t('common.notFound')" :text="$t('errors.not_found')" />
</template>
