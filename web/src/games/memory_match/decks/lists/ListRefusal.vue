<script setup lang="ts">
import type { Reading } from './useReading'

defineProps<{ refusal: NonNullable<Reading['refusal']> }>()
</script>

<template>
  <p class="caution" role="alert" data-test="refusal">
    <b v-if="refusal.line">{{ $t('memory_match.deck.line', { n: refusal.line }) }}</b>
    {{ $t(refusal.key) }}
  </p>
</template>
