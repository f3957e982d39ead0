<script setup lang="ts">
import { computed } from 'vue'
import CardRow from '../CardRow.vue'
import { groupOf } from '../board/turn'
import type { Action, Card } from '../types'
import { keyUnder } from '../words'

const props = defineProps<{ rules: string; action: Action; offered?: Card }>()

/** The discard, or the whole group that a 吃 lays down. */
const cards = computed(() => {
  const { action, offered } = props
  return action.action_type === 'play' ? [action.action_data.card] : groupOf(action, offered)
})
</script>

<template>
  <b class="move-chip">
    {{ $t(keyUnder(rules, `actions.${action.action_type}`)) }}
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
