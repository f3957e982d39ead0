<script setup lang="ts">
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import { plugIns } from '@/game-kit/registry'
import CatalogueStatus from './CatalogueStatus.vue'
import PlugInList from './PlugInList.vue'
</script>

<template>
  <PageLayout back="/" :title="$t('generic.moreGames')">
    <PlugInList v-if="plugIns().length" />
    <CatalogueStatus v-else class="paper paper-card" missing="generic.noGames" />
  </PageLayout>
</template>
