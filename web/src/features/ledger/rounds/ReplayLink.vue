<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { replayPath, type Entry } from '../api'

/** Nothing, for a round that has no replay. */
const props = defineProps<{ entry: Entry }>()
const path = computed(() => replayPath(props.entry))
</script>

<template>
  <RouterLink v-if="path" :to="path" class="round-action" data-test="replay">
    <AppIcon name="play" />{{ $t('records.replay') }}
  </RouterLink>
</template>

<style scoped src="./round-action.css"></style>
