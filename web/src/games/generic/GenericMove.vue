<script setup lang="ts">
import type { Seat } from '@/shared/api/types'
import type { Move } from './types'
import { moveInWords, namesOf } from './words'

defineProps<{ move: Move; seats: Seat[] }>()
</script>

<template>
  <span>{{ moveInWords(move, namesOf(seats), false) }}</span>
</template>
