<script setup lang="ts">
import { computed } from 'vue'
import { describeOptions } from './values'

const props = defineProps<{ game: string; houseRules: unknown }>()
const options = computed(() => describeOptions(props.game, props.houseRules))
</script>

<template>
  <ul v-if="options.length" :aria-label="$t('generic.options')" data-test="table-options">
    <li v-for="{ name, label, value } in options" :key="name" dir="auto">
      {{ label }} <b>{{ value }}</b>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  margin: 0.125rem 0;
}

li {
  margin: 0.125rem;
  padding: 0 0.5rem;
  border-radius: 0.75rem;
  background: var(--felt-well);
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  word-break: break-word;
}

b {
  color: var(--brass-bright);
}
</style>
