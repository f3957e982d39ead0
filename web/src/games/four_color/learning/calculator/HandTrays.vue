<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import AppIcon from '@/components/AppIcon.vue'
import ChoiceRow from '@/components/ChoiceRow.vue'
import type { RuleSet } from '../../types'
import { cardName } from '../../words'
import RealCard from './RealCard.vue'
import { cardsAt, cardsIn, declaredIn, emptyHand, kansIn, type Sheet, type Tray } from './sheet'

const props = defineProps<{ sheet: Sheet; seat: number; ruleSet: RuleSet; active: Tray }>()
defineEmits<{ take: [tray: Tray, index: number]; win: []; declare: [count: number] }>()

const root = useTemplateRef('root')
const hand = computed(() => props.sheet.hands[props.seat] ?? emptyHand())
const isWinner = computed(() => props.seat === props.sheet.winner)

/** Those with cards, and the one that the next card goes to. */
const trays = computed(() => {
  const groups = Array.from({ length: hand.value.exposed.length + 1 }, (_, index) => index)
  const all: Tray[] = ['concealed', ...groups]
  if (isWinner.value) all.push('card')
  if (isWinner.value && props.ruleSet.turns_bonus_card) all.push('bonus')
  return all
    .map((tray) => ({ tray, cards: cardsIn(props.sheet, hand.value, tray) }))
    .filter(({ tray, cards }) => cards.length > 0 || tray === props.active)
})

const declarable = computed(() => (props.ruleSet.rules.declare_kan ? kansIn(hand.value) : 0))

const advice = computed(() => {
  if (typeof props.active === 'number') return 'exposed'
  if (props.active !== 'concealed') return props.active
  if (cardsAt(props.sheet, props.seat).length > 0) return 'takeOut'
  if (isWinner.value) return 'winner'
  return props.ruleSet.least_points > 0 ? 'paysOnly' : 'loser'
})

watch(trays, () => root.value?.querySelector('.active')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <div ref="root" class="trays" tabindex="0" data-test="trays">
    <figure v-for="{ tray, cards } in trays" :key="tray" :class="{ active: tray === active }">
      <figcaption>
        {{ $t(`learning.calculator.trays.${typeof tray === 'number' ? 'exposed' : tray}`) }}
      </figcaption>
      <div class="cards">
        <button
          v-for="(card, index) in cards"
          :key="index"
          type="button"
          @click="$emit('take', tray, index)"
        >
          <RealCard
            :card="card"
            :label="$t('learning.calculator.takeOut', { card: cardName(card) })"
          />
        </button>
        <span v-if="cards.length === 0" class="vacancy" />
      </div>
    </figure>
    <p class="small-print">{{ $t(`learning.calculator.advice.${advice}`) }}</p>
    <ChoiceRow
      v-if="declarable"
      :model-value="String(declaredIn(hand))"
      :label="$t('learning.calculator.declared')"
      :choices="Array.from({ length: declarable + 1 }, (_, count) => String(count))"
      :describe="String"
      @update:model-value="$emit('declare', Number($event))"
    />
    <button v-if="!isWinner" type="button" class="text-button" @click="$emit('win')">
      <AppIcon name="crown" /> {{ $t('learning.calculator.makeWinner') }}
    </button>
  </div>
</template>

<style scoped>
.trays {
  --card-width: calc(var(--touch) * 0.72);
  --label-width: 6.5rem;

  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-content: flex-start;
  padding: 0.25rem;
  overflow-y: auto;
}

.trays:focus {
  outline-offset: -3px;
}

figure {
  margin: 0.125rem;
  padding: 0 0.125rem 0.125rem;
  border-radius: 0.5rem;
  background: var(--paper-sunk);
}

.active {
  box-shadow: 0 0 0 2px var(--accent);
}

.cards {
  display: flex;
  flex-wrap: wrap;
}

figcaption {
  padding: 0 0.125rem;
  color: var(--ink-soft);
  font-size: 0.8125rem;
  white-space: nowrap;
}

figure button,
.vacancy {
  width: var(--touch);
  height: calc(var(--touch) + 0.125rem);
  padding: 1px;
}

.vacancy {
  border: 1px dashed var(--ink-soft);
  border-radius: 0.375rem;
}

p,
.row {
  width: 100%;
  padding: 0.25rem 0.375rem;
  line-height: 1.3;
}

.text-button {
  padding: 0 0.375rem;
}
</style>
