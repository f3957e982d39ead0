<script setup lang="ts">
defineProps<{ code: string }>()
</script>

<template>
  <span class="code">
    <span aria-hidden="true" data-test="code">{{ code.slice(0, 3) }} {{ code.slice(3) }}</span>
    <span class="for-readers">{{ code.split('').join(' ') }}</span>
  </span>
</template>

<style scoped>
.code {
  position: relative;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  line-height: 1.15;
  white-space: nowrap;
}
</style>
