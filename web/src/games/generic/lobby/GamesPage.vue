<script setup lang="ts">
import HallPage from '@/components/HallPage.vue'
import { plugIns } from '@/games'
import CatalogueGap from './CatalogueGap.vue'
import GameShelf from './GameShelf.vue'
</script>

<template>
  <HallPage back="/" :title="$t('generic.moreGames')">
    <GameShelf v-if="plugIns().length" />
    <CatalogueGap v-else class="paper paper-card" missing="generic.noGames" />
  </HallPage>
</template>
