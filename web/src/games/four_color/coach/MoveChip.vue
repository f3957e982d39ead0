<script setup lang="ts">
import { computed } from 'vue'
import CardRow from '../CardRow.vue'
import type { Action } from '../types'

const props = defineProps<{ action: Action }>()

/** Those that leave the hand. */
const cards = computed(() => {
  const { action } = props
  if (action.action_type === 'play') return [action.action_data.card]
  return action.action_type === 'chi' ? action.action_data.cards : []
})
</script>

<template>
  <b class="move-chip">
    {{ $t(`four_color.actions.${action.action_type}`) }}
    <template v-if="action.action_type === 'declare'">{{ action.action_data.count }}</template>
    <CardRow v-if="cards.length" :cards="cards" />
  </b>
</template>

<style scoped>
.move-chip {
  --card-width: 1.25rem;

  display: flex;
  flex: none;
  align-items: center;
  white-space: nowrap;
}

.card-row {
  margin-left: 0.3125rem;
}
</style>
