<script setup lang="ts">
import { glazeOf } from '@/game-kit/seats/names'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import type { Member } from '@/shared/api/types'

defineProps<{ member: Member }>()
</script>

<template>
  <SeatAvatar :user="member.user" :index="glazeOf(member.user)" />
</template>
