<script setup lang="ts">
import ChoiceRow from '@/components/ChoiceRow.vue'
import ContinueLink from '@/components/ContinueLink.vue'
import SettingsButton from '@/components/SettingsButton.vue'
import { persisted } from '@/platform/storage'
import { useBests } from '../bests'
import { DIFFICULTIES, MODES } from '../levels'
import { GAME } from '../types'
import DailyLevel from './DailyLevel.vue'
import DifficultyList from './DifficultyList.vue'
import LevelDoor from './LevelDoor.vue'

const difficulty = persisted('tray.difficulty', 'easy', DIFFICULTIES)
const mode = persisted('tray.mode', 'pictures', MODES)

void useBests().fetchFromAccount()
</script>

<template>
  <LevelDoor back="/" :mode="mode" :config="{ difficulty, mode }">
    <template #before><ContinueLink :game="GAME" /></template>
    <DifficultyList v-model="difficulty" :mode="mode" />
    <ChoiceRow
      v-model="mode"
      :label="$t('tray_match.faces')"
      :choices="MODES"
      :describe="(choice) => $t(`tray_match.modes.${choice}`)"
    />
    <template #after>
      <DailyLevel />
      <nav><SettingsButton /></nav>
    </template>
  </LevelDoor>
</template>

<style scoped>
nav {
  justify-self: center;
}
</style>
