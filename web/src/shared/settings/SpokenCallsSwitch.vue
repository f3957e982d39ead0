<script setup lang="ts">
import { computed, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import { speak, voiceFor } from '@/shared/platform/audio/speech'
import { useSettings } from '.'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'

const { t } = useI18n()
const settings = useSettings()
const noteId = useId()
const voice = computed(() => voiceFor(settings.language))

const isOn = computed({
  get: () => settings.spokenCalls && !!voice.value,
  set(on) {
    settings.spokenCalls = on
    if (on && voice.value) speak(t('settings.spokenSample'), voice.value)
  },
})
</script>

<template>
  <SwitchRow
    v-model="isOn"
    :label="$t('settings.spokenCalls')"
    :disabled="!voice"
    :aria-describedby="voice ? undefined : noteId"
  />
  <p v-if="!voice" :id="noteId" class="small-print">{{ $t('settings.noVoice') }}</p>
</template>

<style scoped>
p {
  margin-top: -0.75rem;
  font-size: 0.8125rem;
}
</style>
