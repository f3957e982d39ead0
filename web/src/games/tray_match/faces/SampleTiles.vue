<script setup lang="ts">
import TileBody from './TileBody.vue'

/** A row of tiles for show, each `--side` wide. */
defineProps<{ faces: readonly string[] }>()
</script>

<template>
  <span class="sample-tiles">
    <TileBody v-for="(face, index) in faces" :key="index" :face="face" />
  </span>
</template>

<style scoped>
.sample-tiles {
  --tile-width: var(--side);
  --tile-height: calc(var(--side) * 1.14);

  display: flex;
  justify-content: center;
}
</style>
