<script setup lang="ts">
import TallyBar from '@/game-kit/solo/TallyBar.vue'
import type { View } from '../../types'

/** The slot is for a clock. */
defineProps<{ view: View; left: number; isUnranked?: boolean }>()
</script>

<template>
  <TallyBar>
    <div data-test="level">
      <dt>{{ $t(isUnranked ? 'tray_match.unranked' : 'tray_match.level') }}</dt>
      <dd>
        <span class="word">{{ $t(`tray_match.difficulties.${view.difficulty}`) }}</span>
      </dd>
    </div>
    <div>
      <dt>{{ $t('tray_match.left') }}</dt>
      <dd data-test="left">{{ left }}</dd>
    </div>
    <div v-if="$slots.default">
      <dt>{{ $t('tray_match.time') }}</dt>
      <dd><slot /></dd>
    </div>
  </TallyBar>
</template>

<style scoped>
.word {
  font-size: 1rem;
}
</style>
