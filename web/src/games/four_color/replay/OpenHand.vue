<script setup lang="ts">
import { computed } from 'vue'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { seatName, type SeatOccupant } from '@/game-kit/seats/names'
import CardRow from '../CardRow.vue'
import DeclaredKans from '../board/DeclaredKans.vue'
import { findGroups, groupingRulesOf } from '../board/hand/grouping'
import { useRuleSet } from '../house_rules/useRuleSet'
import type { Card, View } from '../types'
import { keyUnder } from '../words'

/** One seat of a replay. `view` is that seat's own. */
const props = defineProps<{
  seat: SeatOccupant
  index: number
  view: View
  hasMoved: boolean
  markedHeld: Card[]
  markedLaid: Card[]
}>()
const { ruleSet } = useRuleSet(() => props.view.house_rules.name)
const held = computed(() => findGroups(props.view.hand, groupingRulesOf(props.view, ruleSet.value)))
</script>

<template>
  <section class="open-hand" :class="{ moved: hasMoved }" :data-test="`open-${index}`">
    <h2>
      <SeatAvatar :seat="seat" :index="index" />
      <bdi class="one-line">{{ seatName(seat, index) }}</bdi>
      <span v-if="view.dealer_index === index" class="dealer">{{ $t('table.dealer') }}</span>
      <DeclaredKans
        v-if="view.declared"
        :count="view.declared[index] ?? 0"
        :rules="view.house_rules.name"
      />
    </h2>
    <div class="cards">
      <CardRow
        v-for="(group, order) in held.groups"
        :key="order"
        class="held"
        :cards="group"
        :marked="markedHeld"
      />
      <CardRow
        v-if="held.loose.length"
        class="held loose"
        :cards="held.loose"
        :marked="markedHeld"
      />
      <CardRow
        v-for="(meld, order) in view.melds[index]"
        :key="`meld${order}`"
        class="meld"
        :cards="meld.cards"
        :marked="markedLaid"
        role="group"
        :aria-label="$t(keyUnder(view.house_rules.name, `groups.${meld.kind}`))"
        :data-call="$t(keyUnder(view.house_rules.name, `groups.${meld.kind}`))"
      />
    </div>
  </section>
</template>

<style scoped>
.open-hand {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  padding: 0.25rem 0.125rem 0.125rem 0.4375rem;
  border-radius: var(--radius);
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px rgba(255, 255, 255, 0.09);
}

.moved {
  box-shadow: inset 0 0 0 2px var(--brass);
}

h2 {
  display: flex;
  align-items: center;
  margin-bottom: 0.1875rem;
  font: 600 0.875rem/1.3 var(--font-text);
}

.avatar {
  margin-right: 0.375rem;
  font-size: 0.6875rem;
}

.dealer {
  flex: none;
  margin: 0 0.375rem;
  padding: 0 0.3125rem;
  border-radius: 0.25rem;
  background: var(--cinnabar);
  color: var(--on-cinnabar);
  font-size: 0.6875rem;
}

.declared {
  margin: 0 0.25rem 0 auto;
}

.cards {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  align-items: flex-start;
}

.cards > * {
  margin: 0 0.3125rem 0.1875rem 0;
}

.loose {
  flex-wrap: wrap;
}

/* Named, and framed, to tell it from what is still in the hand. */
.meld {
  align-items: center;
  border-radius: 0.25rem;
  background: var(--felt-edge);
  box-shadow: 0 0 0 1px var(--brass);
}

.meld::before {
  content: attr(data-call);
  width: calc(0.875rem + var(--larger));
  color: var(--brass-bright);
  font-size: 0.625rem;
  line-height: 0.875rem;
  white-space: nowrap;
  writing-mode: vertical-rl;
}

.meld:lang(en)::before,
.meld:lang(vi)::before {
  width: min-content;
  padding: 0 0.125rem;
  line-height: 1.1;
  text-align: center;
  white-space: normal;
  writing-mode: horizontal-tb;
}
</style>
