<script setup lang="ts">
import { computed } from 'vue'
import { errorKey } from '@/shared/i18n'
import { catalogueError, installedGames } from '@/game-kit/catalogue'

const props = withDefaults(defineProps<{ missing?: string }>(), { missing: 'generic.missing' })

const reason = computed(() => {
  if (installedGames()) return props.missing
  return catalogueError.value ? errorKey(catalogueError.value) : 'connection.moment'
})
</script>

<template>
  <!-- Why a game is not here: it is on its way, it could not be fetched, or there is none. -->
  <p role="status">{{ $t(reason) }}</p>
</template>
