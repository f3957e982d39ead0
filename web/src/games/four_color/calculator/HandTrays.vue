<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import { hasSidePayments } from '../settlement/outcome'
import type { Card, RuleSet } from '../types'
import { keyUnder } from '../words'
import { cardName } from '@/shared/cards/card-names'
import RealCard from './RealCard.vue'
import { cardsAt, cardsIn, declaredIn, emptyHand, kansIn, type Sheet, type Tray } from './sheet'

const props = defineProps<{
  sheet: Sheet
  seat: number
  ruleSet: RuleSet
  active: Tray
  /** Those that the server found in no group. */
  loose: Card[]
}>()
defineEmits<{
  take: [tray: Tray, index: number]
  end: [outcome: Pick<Sheet, 'winner' | 'stuck'>]
  declare: [count: number]
}>()

const own = (key: string) => keyUnder(props.ruleSet.rules.name, key)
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

/** The winning card is the last of its kind to count as loose. */
function isLoose(tray: Tray, card: Card, index: number): boolean {
  if (tray !== 'concealed' && tray !== 'card') return false
  const { concealed } = hand.value
  const copiesIn = (cards: Card[]) => cards.filter((same) => same === card).length
  return copiesIn(tray === 'card' ? concealed : concealed.slice(0, index)) < copiesIn(props.loose)
}

const declarable = computed(() => (props.ruleSet.rules.declare_kan ? kansIn(hand.value) : 0))

const advice = computed(() => {
  if (typeof props.active === 'number') return 'exposed'
  if (props.active !== 'concealed') return props.active
  if (props.sheet.stuck !== null) return 'stuck'
  if (cardsAt(props.sheet, props.seat).length > 0) return 'takeOut'
  if (isWinner.value) return 'winner'
  return hasSidePayments(props.ruleSet.rules, props.sheet.winner, props.sheet.seats)
    ? 'loser'
    : 'paysOnly'
})

/** The tray goes last, since it matters more where both do not fit. */
function reveal() {
  for (const part of ['.advice', '.active']) {
    root.value?.querySelector(part)?.scrollIntoView({ block: 'nearest' })
  }
}
watch(trays, reveal, { flush: 'post' })
watch(
  () => props.loose,
  () => root.value?.querySelector('.loose')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="root" class="trays" tabindex="0" data-test="trays">
    <figure v-for="{ tray, cards } in trays" :key="tray" :class="{ active: tray === active }">
      <figcaption>
        {{ $t(`calculator.trays.${typeof tray === 'number' ? 'exposed' : tray}`) }}
        <template v-if="tray === active && advice === 'takeOut' && cards.length > 0">
          · {{ $t(own('calculator.advice.takeOut')) }}
        </template>
      </figcaption>
      <div class="cards">
        <button
          v-for="(card, index) in cards"
          :key="index"
          type="button"
          :class="{ loose: isLoose(tray, card, index) }"
          @click="$emit('take', tray, index)"
        >
          <RealCard :card="card" :label="$t('calculator.takeOut', { card: cardName(card) })" />
          <span v-if="isLoose(tray, card, index)" class="for-readers">{{
            $t(own('result.loose'))
          }}</span>
        </button>
        <span v-if="cards.length === 0" class="vacancy" />
      </div>
    </figure>
    <p v-if="advice !== 'takeOut'" class="advice small-print">
      {{ $t(own(`calculator.advice.${advice}`)) }}
    </p>
    <button
      v-if="!isWinner"
      type="button"
      class="text-button"
      @click="$emit('end', { winner: seat, stuck: null })"
    >
      <AppIcon name="crown" /> {{ $t('calculator.makeWinner') }}
    </button>
    <button
      v-if="ruleSet.stuck_payment && seat !== sheet.stuck"
      type="button"
      class="text-button"
      data-test="stuck"
      @click="$emit('end', { winner: null, stuck: seat })"
    >
      <AppIcon name="flag" /> {{ $t('calculator.makeStuck') }}
    </button>
  </div>
  <ChoiceRow
    v-if="declarable"
    class="declared"
    :model-value="String(declaredIn(hand))"
    :label="$t('calculator.declared')"
    :choices="Array.from({ length: declarable + 1 }, (_, count) => String(count))"
    :describe="String"
    @update:model-value="$emit('declare', Number($event))"
  />
</template>

<style scoped>
.trays {
  --card-width: calc(var(--touch) * 0.72);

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
}

figure button,
.vacancy {
  width: var(--touch);
  height: calc(var(--touch) + 0.125rem);
  padding: 1px;
}

figure .loose {
  position: relative;
  padding: 0.1875rem;
  border-radius: 0.5rem;
  background: var(--ink);
}

.vacancy {
  border: 1px dashed var(--ink-soft);
  border-radius: 0.375rem;
}

p {
  width: 100%;
  padding: 0.25rem 0.375rem;
  line-height: 1.3;
}

/* Under the trays, so that it never scrolls away with them. */
.declared {
  --control-width: 50%;

  flex: none;
  padding: 0.125rem 0.375rem;
  border-top: 1px solid var(--rule);
}

.row.declared :deep(.label) {
  flex: 0 1 45%;
  padding-right: 0.25rem;
  font-size: 0.8125rem;
  line-height: 1.2;
}

.text-button {
  padding: 0 0.375rem;
}
</style>
