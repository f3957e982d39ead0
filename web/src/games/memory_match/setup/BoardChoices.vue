<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import { gridsFor } from '../decks/deck'
import { TIMINGS, useChoices } from './choices'
import { DIFFICULTIES, GRIDS, GROUPS } from './config'

defineProps<{ seats: number }>()
const choices = useChoices()
</script>

<template>
  <template v-if="choices.deck">
    <RouterLink :to="`/d/${choices.deck.key}`" class="edit" data-test="open-deck">
      <AppIcon :name="choices.deck.isMine ? 'pencil' : 'book'" />
      {{ $t(choices.deck.isMine ? 'memory_match.setup.editDeck' : 'decks.look') }}
    </RouterLink>
    <ChoiceRow
      v-model="choices.deckGrid"
      :label="$t('memory_match.setup.size')"
      :choices="gridsFor(choices.deck.pairs.length, choices.deckGrid)"
      :describe="String"
    />
  </template>
  <template v-else>
    <ChoiceRow
      v-slot="{ choice }"
      v-model="choices.difficulty"
      :label="$t('memory_match.setup.size')"
      :choices="DIFFICULTIES"
      :describe="(level) => $t(`memory_match.difficulties.${level}`)"
      class="sizes"
    >
      <b>{{ GRIDS[choices.group][choice] }}</b>
    </ChoiceRow>
    <ChoiceRow
      v-model="choices.group"
      :label="$t('memory_match.setup.group')"
      :choices="GROUPS"
      :describe="(size) => $t(`memory_match.setup.groups.${size}`)"
    />
  </template>
  <ChoiceRow
    v-model="choices.timing"
    :label="$t('memory_match.time')"
    :choices="TIMINGS"
    :describe="
      (timing) =>
        $t(`memory_match.setup.${timing}`, { time: minutesAndSeconds(choices.limitFor(seats)) })
    "
  />
</template>

<style scoped>
.sizes :deep(.face) {
  font-size: 0.75rem;
}

b {
  font-size: 1rem;
}

.edit {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: var(--touch);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--accent);
  font-weight: 600;
}

.icon {
  margin-right: 0.375rem;
}
</style>
