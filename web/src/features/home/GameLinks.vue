<script setup lang="ts">
import { builtInGames, gameTitle, plugInSupport } from '@/game-kit/registry'

const startPages = builtInGames().flatMap(({ name, startPage }) =>
  startPage ? [{ name, ...startPage }] : [],
)
const { homeLinks, emblem: plugInEmblem } = plugInSupport()
</script>

<template>
  <RouterLink v-for="{ name, path, emblem } in startPages" :key="name" :to="path" class="home-link">
    <span class="emblem"><component :is="emblem" /></span>{{ gameTitle(name) }}
  </RouterLink>
  <RouterLink v-for="{ path, title } in homeLinks()" :key="path" :to="path" class="home-link extra">
    <span class="emblem"><component :is="plugInEmblem" /></span
    ><bdi class="one-line">{{ title }}</bdi>
  </RouterLink>
</template>

<style scoped>
.emblem {
  display: grid;
  flex: none;
  width: 2.25rem;
  margin-right: 0.375rem;
}

.extra {
  min-width: 0;
}

bdi {
  line-height: 1.5;
}
</style>
