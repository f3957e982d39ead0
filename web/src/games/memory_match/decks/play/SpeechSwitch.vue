<script setup lang="ts">
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import MissingVoices from './MissingVoices.vue'
import { useSpeech } from './speech'

defineProps<{ languages: readonly (string | null)[] }>()
const speech = useSpeech()
</script>

<template>
  <div v-if="languages.some(Boolean)" class="spaced">
    <SwitchRow v-model="speech.isOn" :label="$t('decks.speech.switch')" />
    <MissingVoices :languages="languages" />
  </div>
</template>

<style scoped>
.spaced {
  grid-gap: 0;
}
</style>
