<script setup lang="ts">
import type { Field } from './shapes'

defineProps<{ fields: Field[] }>()
</script>

<template>
  <dl>
    <div v-for="({ label, shape }, index) in fields" :key="index" :class="`is-${shape.kind}`">
      <dt dir="auto">{{ label }}</dt>
      <dd><slot :shape="shape" /></dd>
    </div>
  </dl>
</template>

<style scoped>
dl > div {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  padding: 0.0625em 0;
  text-align: start;
}

dl > div:not(.is-word) {
  padding: 0.1875em 0;
}

dt {
  margin-right: 0.625em;
  color: var(--caption);
  word-break: break-word;
}

.is-fields > dd,
.is-list > dd,
.is-table > dd,
.is-prose > dd {
  flex: 1 0 100%;
}

.is-fields > dd,
.is-list > dd {
  padding-left: 0.5em;
  border-left: 2px solid var(--line);
}
</style>
