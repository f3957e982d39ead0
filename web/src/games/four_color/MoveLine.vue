<script setup lang="ts">
import { computed } from 'vue'
import type { Wire } from '@/shared/api/types'
import CardRow from './CardRow.vue'
import type { Card, Rules } from './types'
import { cardNames, keyUnder } from './words'

const props = defineProps<{ move: Wire['Event']; houseRules: Rules }>()
const cards = computed(() => props.move.action_data?.cards as Card[])
const isCall = computed(() => !['play', 'draw'].includes(props.move.action_type))
</script>

<template>
  <span class="move-line">
    <span :class="{ 'is-call': isCall }">{{
      $t(keyUnder(houseRules.name, `deeds.${move.action_type}`))
    }}</span>
    <CardRow v-if="cards.length" :cards="cards" role="img" :aria-label="cardNames(cards)" />
  </span>
</template>

<style scoped>
.move-line {
  --card-width: 1.75rem;

  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  white-space: nowrap;
}

.is-call {
  color: var(--gain);
  font-weight: 700;
}

.card-row {
  margin-left: 0.5rem;
}
</style>
