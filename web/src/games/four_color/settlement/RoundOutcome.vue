<script setup lang="ts">
import { computed } from 'vue'
import { seatName, type SeatOccupant } from '@/game-kit/seats/names'
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { needsPoints } from '../house_rules/rule-sets'
import { useRuleSet } from '../house_rules/useRuleSet'
import { outcomeOf } from './outcome'
import type { Result, Rules } from '../types'
import { keyUnder } from '../words'

const props = defineProps<{ result: Result; seats: SeatOccupant[]; houseRules: Rules }>()

const { ruleSet } = useRuleSet(() => props.houseRules.name)
const outcome = computed(() => ruleSet.value && outcomeOf(props.result, needsPoints(ruleSet.value)))
/** The winner, or else the 相公, who alone pays. */
const seat = computed(
  () => props.result.winner ?? props.result.deltas.findIndex((delta) => delta < 0),
)
</script>

<template>
  <span v-if="outcome === 'drawn'" class="small-print">{{ $t('four_color.result.drawn') }}</span>
  <span v-else-if="outcome" class="outcome">
    <bdi class="one-line">{{ seatName(seats[seat], seat) }}</bdi>
    <span class="small-print">
      {{ $t(keyUnder(houseRules.name, `result.${outcome}`)) }}
      <SignedPoints :points="result.deltas[seat] ?? 0" />
    </span>
  </span>
</template>

<style scoped>
.outcome {
  display: grid;
  line-height: 1.3;
  text-align: left;
}
</style>
