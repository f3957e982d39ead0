<script setup lang="ts">
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import { LANGUAGE_NAMES, LANGUAGES } from '@/shared/i18n/languages'
import { CARD_FACES, THEMES, useSettings } from '.'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import SpokenCallsSwitch from './SpokenCallsSwitch.vue'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'

const SAMPLES = ['RK', 'GH'] as const
const settings = useSettings()
</script>

<template>
  <div class="settings">
    <ChoiceRow
      v-model="settings.language"
      class="languages"
      :label="$t('settings.language')"
      :choices="LANGUAGES"
      :describe="(language) => LANGUAGE_NAMES[language]"
      :language-of="(language) => language"
    />
    <SwitchRow v-model="settings.largeType" :label="$t('settings.largeType')" />
    <SwitchRow v-model="settings.confirmDiscard" :label="$t('settings.confirmDiscard')" />
    <SpokenCallsSwitch />
    <ChoiceRow
      v-model="settings.theme"
      :label="$t('settings.theme')"
      :choices="THEMES"
      :describe="(theme) => $t(`settings.themes.${theme}`)"
    />
    <ChoiceRow
      v-slot="{ choice }"
      v-model="settings.cardFace"
      :label="$t('settings.cardFace')"
      :choices="CARD_FACES"
      :describe="(face) => $t(`settings.cardFaces.${face}`)"
    >
      <span class="samples" aria-hidden="true">
        <PlayingCard v-for="card in SAMPLES" :key="card" :card="card" :face="choice" />
      </span>
    </ChoiceRow>
    <SwitchRow v-model="settings.sound" :label="$t('settings.sound')" />
    <SwitchRow v-model="settings.vibration" :label="$t('settings.vibration')" />
  </div>
</template>

<style scoped>
.settings {
  --control-width: 13.75rem;

  display: grid;
  grid-gap: 0.625rem;
}

.settings:lang(en),
.settings:lang(vi) {
  --label-width: 5rem;
}

.settings:lang(zh) {
  --label-width: 3rem;
}

/* Where five do not fit in a row, they make rows of three and two. */
.large-type .languages :deep(label) {
  flex-basis: 30%;
}

.samples {
  --card-width: 1.625rem;

  display: grid;
  grid-auto-flow: column;
  grid-gap: 2px;
  margin: 0.25rem 0 0.375rem;
}
</style>
