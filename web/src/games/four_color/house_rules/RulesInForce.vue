<script setup lang="ts">
import type { Rules, RuleSet } from '../types'
import { explainSwitch, switchesOf } from './switches'

defineProps<{ rules: Rules; ruleSet: RuleSet }>()
</script>

<template>
  <ul data-test="rules-in-force">
    <li v-for="name in switchesOf(ruleSet)" :key="name">
      <mark v-if="rules[name] !== ruleSet.rules[name]">{{ $t('four_color.house.changed') }}</mark>
      {{ explainSwitch(name, rules) }}
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: 0.375rem 0;
  border-top: 1px solid var(--rule);
  font-size: 0.9375rem;
  line-height: 1.45;
}

mark {
  padding: 0.0625rem 0.375rem;
  border-radius: 0.25rem;
  background: var(--cinnabar);
  color: var(--on-cinnabar);
  font-size: 0.8125rem;
  font-weight: 600;
}
</style>
