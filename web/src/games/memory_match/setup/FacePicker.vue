<script setup lang="ts">
import { computed, shallowRef, useId, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { errorKey } from '@/shared/i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useDecks } from '../decks/library/store'
import { useDeck } from '../decks/library/useDeck'
import SampleCards from '../faces/SampleCards.vue'
import { SAMPLES, THEMES } from '../faces/themes'
import { useChoices } from './choices'

/** With the themes and the two links, these fill four rows on a phone. The list has the rest. */
const MOST_DECKS = 7

const { t } = useI18n()
const choices = useChoices()
const decks = useDecks()
const groupName = useId()
const { error } = useDeck(() => choices.deckKey)
void decks.sync()

/** The deck that was chosen at the start stays on show, however old it is. */
const firstKey = shallowRef<string | null>(null)
watch(
  () => choices.deckKey,
  (key) => (firstKey.value ??= key),
  { immediate: true },
)

const shownDecks = computed(() => {
  const playable = decks.library.all.value.filter(({ state }) => state !== 'unfinished')
  const isPinned = ({ key }: { key: string }) => key === firstKey.value || key === choices.deckKey
  let room = MOST_DECKS - playable.filter(isPinned).length
  return playable.filter((deck) => isPinned(deck) || room-- > 0)
})

const options = computed(() => [
  ...THEMES.map((theme) => ({
    id: theme,
    name: t(`memory_match.themes.${theme}`),
    theme,
    faces: SAMPLES[theme].slice(0, 1),
  })),
  ...shownDecks.value.map(({ key, name, cover }) => ({
    id: key,
    name,
    theme: null,
    faces: [cover ?? null],
  })),
])

function choose({ id, theme }: (typeof options.value)[number]) {
  if (theme) choices.theme = theme
  decks.library.choose(theme ? null : { key: id })
}
</script>

<template>
  <div class="picker" role="group" :aria-label="$t('memory_match.setup.faces')">
    <label v-for="option in options" :key="option.id">
      <input
        class="fill clear-input"
        type="radio"
        :name="groupName"
        :checked="option.id === (choices.deckKey ?? choices.theme)"
        @change="choose(option)"
      />
      <span class="tile">
        <SampleCards :faces="option.faces" :theme="option.theme" />
        <bdi class="one-line">{{ option.name }}</bdi>
      </span>
    </label>
    <RouterLink to="/memory/decks" class="tile" data-test="new-deck">
      <span class="blank"><AppIcon name="plus" /></span>
      <span class="one-line">{{ $t('memory_match.setup.newDeck') }}</span>
    </RouterLink>
    <RouterLink
      v-if="decks.library.all.value.length"
      to="/memory/my-decks"
      class="tile"
      data-test="all-decks"
    >
      <span class="blank"><AppIcon name="menu" /></span>
      <span class="one-line">{{ $t('decks.all') }}</span>
    </RouterLink>
    <p v-if="choices.deckKey && !choices.deck" class="small-print" role="status">
      {{ $t(error ? errorKey(error) : 'connection.moment') }}
    </p>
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

p {
  grid-column: 1 / -1;
  padding: 0.25rem 0.5rem;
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
