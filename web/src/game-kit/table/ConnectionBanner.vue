<script setup lang="ts">
import { Loading } from 'vant'
</script>

<template>
  <div class="banner paper" role="alert" data-test="offline">
    <Loading size="1.25rem" color="var(--accent)" aria-hidden="true" />
    <p>{{ $t('connection.lost') }}</p>
  </div>
</template>

<style scoped>
.banner {
  position: fixed;
  z-index: 30;
  top: calc(3.25rem + env(safe-area-inset-top));
  right: 0.75rem;
  left: 0.75rem;
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: auto 1fr;
  align-items: center;
  max-width: 26rem;
  margin: 0 auto;
  padding: 0.625rem 0.875rem;
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  font-size: 0.9375rem;
  /* Most drops mend within the delay, and are better not seen. */
  animation: appear 0.2s 0.7s backwards;
}
</style>
