<script setup lang="ts">
defineProps<{ count: number }>()
</script>

<template>
  <span
    class="declared"
    role="img"
    :aria-label="$t('four_color.declared', { n: count })"
    data-test="declared"
  >
    {{ $t('four_color.groups.kan') }}<b>{{ count }}</b>
  </span>
</template>

<style scoped>
.declared {
  flex: none;
  align-self: center;
  padding: 0 0.3125rem;
  border-radius: 0.25rem;
  background: var(--card-back);
  box-shadow: inset 0 0 0 1px var(--brass-dull);
  color: var(--on-felt);
  font-size: 0.75rem;
  font-weight: 400;
  line-height: 1.125rem;
}

b {
  margin-left: 0.25em;
  color: var(--brass-bright);
}
</style>
