<script setup lang="ts">
import type { Circle } from '@/shared/api/types'
import SharedLink from '@/shared/ui/SharedLink.vue'
import { useJoinLink } from './link'

const props = defineProps<{ circle: Circle | null }>()
const link = useJoinLink(() => props.circle?.invite)
</script>

<template>
  <SharedLink :link="link">{{ $t('joining.how') }}</SharedLink>
</template>
