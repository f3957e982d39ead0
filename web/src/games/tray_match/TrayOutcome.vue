<script setup lang="ts">
import type { Sitter } from '@/components/seats'
import type { Result } from './types'

defineProps<{ result: Result; seats: Sitter[] }>()
</script>

<template>
  <span>{{ $t(result.won ? 'tray_match.won' : 'tray_match.lost') }}</span>
</template>
