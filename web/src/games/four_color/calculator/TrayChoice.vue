<script setup lang="ts">
import { computed } from 'vue'
import type { RuleSet } from '../types'
import type { Tray } from './sheet'

const props = defineProps<{ groups: number; isWinner: boolean; ruleSet: RuleSet }>()
const chosen = defineModel<Tray>({ required: true })

const kindOf = (tray: Tray) => (typeof tray === 'number' ? 'exposed' : tray)

/** Each press of the second starts another group. */
const trays = computed<Tray[]>(() => [
  'concealed',
  props.groups,
  ...(props.isWinner ? (['card'] as const) : []),
  ...(props.isWinner && props.ruleSet.turns_bonus_card ? (['bonus'] as const) : []),
])
</script>

<template>
  <div class="tray-choice" role="group" :aria-label="$t('calculator.addTo')">
    <button
      v-for="tray in trays"
      :key="kindOf(tray)"
      type="button"
      :aria-pressed="kindOf(tray) === kindOf(chosen)"
      :data-test="`to-${kindOf(tray)}`"
      @click="chosen = tray"
    >
      <template v-if="kindOf(tray) === 'exposed'">+</template>
      {{ $t(`calculator.trays.${kindOf(tray)}`) }}
    </button>
  </div>
</template>

<style scoped>
.tray-choice {
  display: flex;
  margin: 0.375rem 0;
  border-radius: var(--radius);
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass-line);
}

button {
  flex: 1 1 auto;
  min-height: var(--touch);
  padding: 0 0.375rem;
  border-radius: inherit;
  color: var(--on-felt);
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.1;
}

[aria-pressed='true'] {
  background: var(--brass-plate);
  color: var(--on-brass);
}
</style>
