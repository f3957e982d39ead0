<script setup lang="ts">
import { Button as VanButton, Loading } from 'vant'
import CardFan from '@/shared/cards/CardFan.vue'

defineProps<{
  title: string
  text: string
  isWaiting?: boolean
  /** In place of the way to the front page. `label` is the key of a message. */
  exit?: { path: string; label: string }
}>()
</script>

<template>
  <main class="message felt">
    <Loading v-if="isWaiting" size="2.5rem" />
    <CardFan v-else />
    <h1>{{ title }}</h1>
    <p role="status">{{ text }}</p>
    <VanButton :to="exit?.path ?? '/'">{{ $t(exit?.label ?? 'common.home') }}</VanButton>
  </main>
</template>

<style scoped>
.message {
  --card-width: 2.25rem;

  display: grid;
  grid-gap: 1rem;
  align-content: center;
  justify-items: center;
  min-height: var(--screen-height);
  padding: 1.5rem;
  text-align: center;
}

h1 {
  font-size: 1.625rem;
}

p {
  max-width: 22rem;
  color: var(--on-felt-soft);
}
</style>
