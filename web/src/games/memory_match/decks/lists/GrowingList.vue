<script setup lang="ts" generic="Item">
import { ref } from 'vue'

/** Thousands of rows at once would make a phone slow. */
const MORE_AT_A_TIME = 50

const props = defineProps<{ items: readonly Item[]; atFirst: number }>()
const limit = ref(props.atFirst)
</script>

<template>
  <div>
    <ul>
      <li v-for="(item, index) in items.slice(0, limit)" :key="index"><slot :item="item" /></li>
    </ul>
    <button
      v-if="items.length > limit"
      type="button"
      class="text-button"
      @click="limit += MORE_AT_A_TIME"
    >
      {{ $t('memory_match.list.more', { n: items.length - limit }) }}
    </button>
  </div>
</template>

<style scoped>
li {
  padding: 0.375rem 0;
  border-bottom: 1px solid var(--rule);
  overflow-wrap: break-word;
}

.text-button {
  width: 100%;
}
</style>
