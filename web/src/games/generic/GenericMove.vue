<script setup lang="ts">
import type { Seat } from '@/shared/api/types'
import type { Move } from './types'
import { moveInWords, namesOf } from './words'

defineProps<{ game: string; move: Move; seats: Seat[] }>()
defineOptions({ inheritAttrs: false })
</script>

<template>
  <span>{{ moveInWords(move, namesOf(seats, game), false) }}</span>
</template>
