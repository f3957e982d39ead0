<script setup lang="ts">
import { computed } from 'vue'
import { voiceForTag } from '@/shared/platform/audio/speech'
import { languageName } from '../languages'

const props = defineProps<{ languages: readonly (string | null)[] }>()
const missing = computed(() =>
  [...new Set(props.languages)].flatMap((tag) => (tag && !voiceForTag(tag) ? tag : [])),
)
</script>

<template>
  <p v-if="missing.length" class="small-print" data-test="no-voice">
    {{ $t('decks.speech.noVoice') }}
    <template v-for="(tag, index) in missing" :key="tag">
      {{ index ? ' · ' : '' }}<bdi :lang="tag">{{ languageName(tag) }}</bdi>
    </template>
  </p>
</template>

<style scoped>
bdi {
  display: inline-block;
}
</style>
