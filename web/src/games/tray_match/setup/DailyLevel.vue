<script setup lang="ts">
import { Loading } from 'vant'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useDeal } from '@/game-kit/solo/useDeal'
import SampleTiles from '../faces/SampleTiles.vue'
import { levelOfTheDay } from '../levels'
import { GAME } from '../types'

const { deal, isDealing } = useDeal(GAME)
</script>

<template>
  <button type="button" class="daily" data-test="daily" @click="deal(levelOfTheDay(new Date()))">
    <SampleTiles :faces="['sun']" />
    <span class="words">
      <b>{{ $t('tray_match.daily.title') }}</b>
      {{ $t('tray_match.daily.text') }}
    </span>
    <Loading v-if="isDealing" size="1.35em" />
    <AppIcon v-else name="next" />
  </button>
</template>

<style scoped>
.daily {
  --side: 2.5rem;

  display: flex;
  align-items: center;
  width: 100%;
  padding: 0.5rem 0.625rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--felt-well);
  color: var(--brass-bright);
  text-align: left;
}

.words {
  flex: 1;
  margin: 0 0.25rem 0 0.75rem;
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  line-height: 1.3;
}

b {
  display: block;
  color: var(--brass-bright);
  font-size: 1.0625rem;
}
</style>
