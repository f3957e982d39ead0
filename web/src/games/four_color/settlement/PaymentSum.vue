<script setup lang="ts">
import { computed } from 'vue'
import { useRuleSet } from '../house_rules/useRuleSet'
import { paysAboveLeast } from './outcome'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Card, Result, Settlement } from '../types'
import { keyUnder } from '../words'

interface Term {
  /** The signs that come before it. */
  signs: string
  name: string
  value: number | undefined
  caption: string
  card?: Card | null
}

const props = defineProps<{ result: Result; settlement: Settlement; rulesName: string }>()
const { ruleSet } = useRuleSet(() => props.rulesName)

const terms = computed((): Term[] => {
  const { base, bonus, bonus_card, multiplier, payment, hands } = props.settlement
  const groups = {
    name: 'group-points',
    value: hands[props.result.winner ?? 0]?.points,
    caption: 'groups',
  }
  const total = { signs: '=', name: 'payment', value: payment, caption: 'eachPays' }
  if (paysAboveLeast(props.settlement)) {
    const least = ruleSet.value?.least_points
    if (least === undefined) return [{ ...total, signs: '' }]
    return [
      { signs: '', name: 'base', value: base + least, caption: 'base' },
      { signs: '+ (', ...groups },
      { signs: '+', name: 'bonus', value: bonus, caption: 'bonus', card: bonus_card },
      { signs: '−', name: 'needed', value: least, caption: 'needed' },
      { ...total, signs: ') =' },
    ]
  }
  return [
    { signs: '(', name: 'base', value: base, caption: 'base' },
    { signs: '+', ...groups },
    {
      signs: ') ×',
      name: 'multiplier',
      value: multiplier,
      caption: props.result.big ? 'big' : 'small',
    },
    total,
  ]
})
</script>

<template>
  <p class="sum" :class="{ long: terms.length > 4 }">
    <template v-for="{ signs, name, value, caption, card } in terms" :key="name">
      <i v-if="signs">{{ signs }}</i>
      <span class="term" :class="name">
        <span class="figure">
          <b :data-test="name">{{ value }}</b>
          <PlayingCard v-if="card" :card="card" short />
        </span>
        <small>{{ $t(keyUnder(rulesName, `result.${caption}`)) }}</small>
      </span>
    </template>
  </p>
</template>

<style scoped>
.sum {
  --card-width: 1rem;

  display: flex;
  justify-content: space-evenly;
  margin-bottom: 0.25rem;
  padding: 0.25rem 0;
  border-radius: var(--radius);
  background: var(--paper-sunk);
  white-space: nowrap;
}

.term {
  display: grid;
  justify-items: center;
  line-height: 1.2;
}

.figure {
  display: flex;
  align-items: center;
}

.card {
  margin-left: 0.25rem;
}

b {
  font-size: 1.25rem;
}

.payment b {
  color: var(--gain);
}

small,
i {
  color: var(--ink-soft);
  font-size: 0.75rem;
  font-style: normal;
}

i {
  font-size: 1rem;
  line-height: 1.5rem;
}

.large-type .sum {
  white-space: normal;
}

.large-type .long {
  --larger: 0.125rem;
}

.large-type i {
  flex: none;
}

.large-type .term {
  align-content: start;
  text-align: center;
}
</style>
