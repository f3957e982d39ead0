<script setup lang="ts">
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { useSharedRules } from '@/game-kit/solo/useSharedRules'
import { errorKey } from '@/shared/i18n'
import { useGameTitle } from '@/game-kit/title'
import SampleCards from '../faces/SampleCards.vue'
import { GAME } from '../types'
import { deckIn, pairsOn } from './deck'
import DeckActions from './DeckActions.vue'

const props = defineProps<{ id: string }>()
useGameTitle(GAME)

const { value: deck, error } = useSharedRules(() => props.id, deckIn)
</script>

<template>
  <PageLayout v-if="deck" back="/memory" :title="$t('memory_match.title')">
    <div class="shared-deck spaced">
      <SampleCards :faces="deck.pairs[0] ?? []" :theme="null" />
      <section class="paper paper-card spaced">
        <h2>
          <bdi>{{ deck.name }}</bdi>
        </h2>
        <p class="small-print">
          {{ $t('memory_match.deck.subset', { n: pairsOn(deck.grid), total: deck.pairs.length }) }}
        </p>
        <DeckActions :deck="deck" />
      </section>
      <ul class="paper paper-card" data-test="pair-list">
        <li v-for="[front, back] in deck.pairs" :key="front">
          <span dir="auto">{{ front }}</span>
          <span dir="auto">{{ back }}</span>
        </li>
      </ul>
    </div>
  </PageLayout>
  <MessageLayout
    v-else
    :is-waiting="!error"
    :title="$t('memory_match.title')"
    :text="$t(error ? errorKey(error) : 'connection.moment')"
  />
</template>

<style scoped>
.shared-deck {
  --side: 5.5rem;

  width: 100%;
  max-width: 30rem;
  margin: 0 auto;
  overflow-wrap: break-word;
  text-align: center;
}

li {
  display: grid;
  grid-gap: 1rem;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  padding: 0.5rem 0;
}

li + li {
  border-top: 1px solid var(--rule);
}
</style>
