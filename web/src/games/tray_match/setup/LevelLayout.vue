<script setup lang="ts">
import { Button as VanButton } from 'vant'
import AppIcon from '@/shared/ui/AppIcon.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import { useDeal } from '@/game-kit/solo/useDeal'
import { useGameTitle } from '@/game-kit/title'
import { SAMPLES } from '../faces/faces'
import SampleTiles from '../faces/SampleTiles.vue'
import type { Grade } from '../levels'
import { GAME } from '../types'

/** A page with a card that describes the level of `config`, and a button that deals it. */
defineProps<{ back: string; mode: Grade['mode']; config: object }>()
const { deal, isDealing } = useDeal(GAME)
useGameTitle(GAME)
</script>

<template>
  <PageLayout :back="back" :title="$t('tray_match.title')">
    <template #links>
      <RouterLink :to="`/rules/${GAME}`" class="felt-link">
        <AppIcon name="book" />{{ $t('table.rules') }}
      </RouterLink>
    </template>
    <div class="level-layout spaced">
      <SampleTiles :faces="SAMPLES[mode]" />
      <slot name="before" />
      <form class="paper paper-card spaced" @submit.prevent="deal(config)">
        <slot />
        <VanButton
          type="primary"
          native-type="submit"
          :loading="isDealing"
          :loading-text="$t('table.dealing')"
          data-test="deal-tray"
        >
          {{ $t('tray_match.start') }}
        </VanButton>
      </form>
      <slot name="after" />
    </div>
  </PageLayout>
</template>

<style scoped>
.level-layout {
  --label-width: 3.25rem;

  justify-self: center;
  width: 100%;
  max-width: 27rem;
}

.level-layout > .sample-tiles {
  --side: min(16vw, 4.75rem);

  margin: 2vh 0;
}

.level-layout > .sample-tiles :deep(.tile:nth-child(even)) {
  transform: translateY(-14%);
}

.level-layout :deep(.continue) {
  margin: 0;
}

@media (max-height: 600px) {
  .level-layout > .sample-tiles {
    display: none;
  }
}
</style>
