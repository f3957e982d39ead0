<script setup lang="ts">
import { computed, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useDecks } from '../decks/store'
import SampleCards from '../faces/SampleCards.vue'
import { SAMPLES, THEMES } from '../faces/themes'
import { useChoices } from './choices'

const { t } = useI18n()
const choices = useChoices()
const decks = useDecks()
const groupName = useId()

const options = computed(() => [
  ...THEMES.map((theme) => ({
    id: theme,
    name: t(`memory_match.themes.${theme}`),
    theme,
    faces: SAMPLES[theme].slice(0, 1),
  })),
  ...decks.all.map(({ id, name, pairs }) => ({
    id,
    name,
    theme: null,
    faces: pairs[0]?.slice(0, 1) ?? [],
  })),
])
</script>

<template>
  <div class="picker" role="group" :aria-label="$t('memory_match.setup.faces')">
    <label v-for="{ id, name, theme, faces } in options" :key="id">
      <input
        class="fill clear-input"
        type="radio"
        :name="groupName"
        :checked="id === (choices.deck?.id ?? choices.theme)"
        @change="choices.faces = id"
      />
      <span class="tile">
        <SampleCards :faces="faces" :theme="theme" />
        <bdi class="one-line">{{ name }}</bdi>
      </span>
    </label>
    <RouterLink to="/memory/decks" class="tile" data-test="new-deck">
      <span class="blank"><AppIcon name="plus" /></span>
      <span class="one-line">{{ $t('memory_match.setup.newDeck') }}</span>
    </RouterLink>
  </div>
</template>

<style scoped>
.picker {
  --side: 2.25rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(3.75rem + var(--larger) * 8, 22%), 1fr));
  padding: 2px;
  border-radius: var(--radius);
  background: var(--paper-sunk);
  box-shadow: inset 0 1px 2px rgba(0, 0, 0, 0.14);
}

label {
  position: relative;
}

input {
  z-index: 1;
}

.tile {
  display: grid;
  grid-gap: 0.1875rem;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.4375rem 0.0625rem 0.25rem;
  border-radius: calc(var(--radius) - 2px);
  color: var(--ink);
  font-size: 0.8125rem;
  text-align: center;
}

.blank {
  display: flex;
  align-items: center;
  justify-content: center;
  width: var(--side);
  height: calc(var(--side) * 1.25);
  margin: 0 auto;
  border: 1.5px dashed;
  border-radius: 0.3125rem;
  color: var(--accent);
}

input:checked + .tile {
  background: var(--accent);
  box-shadow: 0 1px 3px rgba(0, 0, 0, 0.3);
  color: var(--on-accent);
}
</style>
