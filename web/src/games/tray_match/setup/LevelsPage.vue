<script setup lang="ts">
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import UnfinishedGames from '@/game-kit/quick-play/UnfinishedGames.vue'
import DevicesWord from '@/game-kit/solo/DevicesWord.vue'
import SettingsButton from '@/shared/settings/SettingsButton.vue'
import { persisted } from '@/shared/platform/storage'
import { useBests } from '../bests'
import { DIFFICULTIES, MODES } from '../levels'
import { GAME } from '../types'
import DailyLevel from './DailyLevel.vue'
import DifficultyList from './DifficultyList.vue'
import LevelLayout from './LevelLayout.vue'

const difficulty = persisted('tray.difficulty', 'easy', DIFFICULTIES)
const mode = persisted('tray.mode', 'pictures', MODES)

void useBests().fetchFromAccount()
</script>

<template>
  <LevelLayout back="/" :mode="mode" :config="{ difficulty, mode }">
    <template #before><UnfinishedGames :game="GAME" /></template>
    <DifficultyList v-model="difficulty" :mode="mode" />
    <ChoiceRow
      v-model="mode"
      :label="$t('tray_match.faces')"
      :choices="MODES"
      :describe="(choice) => $t(`tray_match.modes.${choice}`)"
    />
    <template #after>
      <DevicesWord />
      <DailyLevel />
      <nav><SettingsButton /></nav>
    </template>
  </LevelLayout>
</template>

<style scoped>
nav {
  justify-self: center;
}
</style>
