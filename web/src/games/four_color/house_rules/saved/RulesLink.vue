<script setup lang="ts">
import { usePublicLink } from '@/shared/platform/links'
import SharedLink from '@/shared/ui/SharedLink.vue'

const props = defineProps<{ id: string; ownerId: string }>()
/** Equal rules have one id, so the link says whose they are. */
const link = usePublicLink(() => `/house-rules/${props.id}?owner=${props.ownerId}`)

/** It may stand inside the form for a new table, which Enter in its field would send. */
function holdEnter(event: KeyboardEvent) {
  if (event.target instanceof HTMLInputElement) event.preventDefault()
}
</script>

<template>
  <SharedLink :link="link" @keydown.enter="holdEnter">
    {{ $t('four_color.house.shareHow') }}
  </SharedLink>
</template>
