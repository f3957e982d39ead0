<script setup lang="ts">
import { computed } from 'vue'
import { vArrive } from '@/shared/platform/move-animation'
import { sortCards } from '@/shared/cards/cards'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import CardRoom from './fit/CardRoom.vue'
import type { Card, View } from '../types'
import { keyUnder } from '../words'

const props = defineProps<{ view: View; marked?: Card[] }>()

/** Two rows on a phone. Beyond that, each face is shown once with its count. */
const MOST_SPREAD = 28

/** Sorted, since what a player asks of dead cards is how many of a kind are gone. */
const dead = computed(() => {
  const cards = sortCards(props.view.discards.flat())
  const copies = cards.map((card, index) => {
    const count = index - cards.indexOf(card) + 1
    return { card, count, key: `${card}${count}` }
  })
  return cards.length > MOST_SPREAD
    ? copies.filter(({ card }, index) => card !== cards[index + 1])
    : copies.map((copy) => ({ ...copy, count: 1 }))
})
</script>

<template>
  <div class="well">
    <figure>
      <span class="deck" :class="{ low: view.flips_left <= 4 }" data-place="deck">{{
        view.flips_left
      }}</span>
      <figcaption>{{ $t(keyUnder(view.house_rules.name, 'flipsLeft')) }}</figcaption>
    </figure>
    <figure v-if="view.revealed_card">
      <PlayingCard :card="view.revealed_card" short />
      <figcaption>{{ $t('four_color.revealed') }}</figcaption>
    </figure>
    <CardRoom
      class="dead"
      :groups="dead.map(() => 1)"
      :gap="0.06"
      role="group"
      :aria-label="$t('four_color.dead')"
    >
      <span v-for="{ card, count, key } in dead" :key="key" v-arrive="'offer'" class="pile">
        <PlayingCard :card="card" :marked="marked?.includes(card)" short />
        <small v-if="count > 1">{{ count }}</small>
      </span>
      <p v-if="dead.length === 0">{{ $t('four_color.noDead') }}</p>
    </CardRoom>
  </div>
</template>

<style scoped>
.well {
  display: flex;
  align-items: center;
  padding: 0.1875rem 0.25rem;
  border-radius: var(--radius);
  background: var(--felt-well);
  box-shadow:
    inset 0 1px 0.25rem rgba(0, 0, 0, 0.3),
    0 1px rgba(255, 255, 255, 0.07);
}

figure {
  --card-width: 1.3125rem;

  display: grid;
  flex: none;
  justify-items: center;
  padding: 0.125rem 0.1875rem 0;
}

figcaption {
  margin-top: 0.125rem;
  color: var(--on-felt-soft);
  font-size: 0.6875rem;
  line-height: 1.2;
}

.deck {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 1.75rem;
  height: calc(var(--card-width) * 1.46);
  border: 1px solid var(--brass);
  border-radius: 0.25rem;
  background: var(--card-back);
  box-shadow:
    2px 1px 0 #b9ad8e,
    3px 2px 0 #6d634c;
  font-size: 1rem;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.deck.low {
  background: var(--cinnabar);
}

.dead {
  --rows-across: flex-start;

  flex: 1;
  align-self: stretch;
  margin-left: 0.3125rem;
}

.pile {
  position: relative;
}

/* In the corner, clear of the character and of the colour's shape. */
small {
  position: absolute;
  right: -0.5px;
  bottom: -0.5px;
  padding: 0 0.5px;
  border-radius: 0.1875rem;
  background: #1a130c;
  color: #fffdf6;
  font-size: calc(var(--card-width) * 0.5 / var(--text-zoom));
  font-weight: 700;
  line-height: 1;
}

p {
  flex: 1;
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  text-align: center;
}

@media (min-width: 600px) and (min-height: 521px) {
  .well {
    --figure-width: 2.5rem;

    padding: 0.5rem 0.75rem;
    border-radius: var(--radius-large);
    box-shadow:
      inset 0 0 0 1px var(--brass-line),
      inset 0 0.125rem 0.75rem rgba(0, 0, 0, 0.35);
  }

  figure {
    --card-width: var(--figure-width);

    padding: 0 0.375rem;
  }

  figcaption {
    margin-top: 0.375rem;
    font-size: 0.8125rem;
  }

  .deck {
    width: var(--card-width);
    font-size: 1.375rem;
  }

  p {
    font-size: 0.9375rem;
  }
}

/* On a wide screen the well is the middle of the table, and the offered card lies in it. */
@media (orientation: landscape) and (min-height: 521px) {
  .well {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) var(--offer-room) minmax(0, 2fr);
  }

  figure:only-of-type {
    grid-column: 1 / 3;
  }

  .dead {
    --rows-across: center;

    grid-column: 4;
    margin: 0;
  }
}
</style>
