<script setup lang="ts">
import { useGameTitle } from '@/game-kit/title'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import SampleCards from '../../faces/SampleCards.vue'
import { GAME } from '../../types'
import DeckActions from '../actions/DeckActions.vue'
import SaveState from '../actions/SaveState.vue'
import { gridOf, pairsOn } from '../deck'
import { useDecks } from '../library/store'
import { useDeck } from '../library/useDeck'
import GrowingList from '../lists/GrowingList.vue'
import ResultsNotice from '../play/ResultsNotice.vue'
import SpeechSwitch from '../play/SpeechSwitch.vue'
import DeckAwaited from './DeckAwaited.vue'
import PairSides from './PairSides.vue'

const props = defineProps<{ id: string }>()
useGameTitle(GAME)
const { deck, error } = useDeck(() => props.id)
void useDecks().sync()
</script>

<template>
  <PageLayout v-if="deck" back="/memory/my-decks" :title="$t('memory_match.title')">
    <div class="deck">
      <SampleCards :faces="deck.pairs[0] ?? []" :theme="null" :languages="deck.languages" />
      <section class="paper paper-card spaced">
        <h2>
          <bdi>{{ deck.name }}</bdi>
        </h2>
        <p class="small-print size">
          {{
            deck.pairs.length > pairsOn(gridOf(deck))
              ? $t('memory_match.deck.subset', {
                  n: pairsOn(gridOf(deck)),
                  total: deck.pairs.length,
                })
              : $t('decks.pairs', deck.pairs.length)
          }}
        </p>
        <ResultsNotice v-if="deck.maker && !deck.isMine" :maker="deck.maker" is-full />
        <SaveState :deck-key="id" />
        <SpeechSwitch :languages="deck.languages" />
        <DeckActions :deck-key="id" :deck="deck" />
      </section>
      <GrowingList
        v-slot="{ item }"
        :key="deck.key"
        class="paper paper-card"
        :items="deck.pairs"
        :at-first="50"
        data-test="pair-list"
      >
        <PairSides :pair="item" :languages="deck.languages" />
      </GrowingList>
    </div>
  </PageLayout>
  <DeckAwaited v-else :error="error" />
</template>

<style scoped>
.deck {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 30rem);
  align-items: start;
  justify-content: center;
}

.sample-cards {
  --side: 5.5rem;

  grid-column: 1 / -1;
}

h2,
.size {
  overflow-wrap: break-word;
  text-align: center;
}

.results-notice {
  padding: 0.5rem 0.75rem;
  border-radius: var(--radius);
  background: var(--paper-sunk);
}

.deck :deep(li:last-child) {
  border-bottom: 0;
}

@media (max-height: 420px) {
  .sample-cards {
    display: none;
  }
}

@media (min-width: 720px) {
  .deck {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
