<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { momentOf } from '@/shared/ui/dates'
import { gameTitle } from '@/game-kit/registry'
import type { Offer } from './offers'

const props = defineProps<{ offer: Offer }>()
const { t } = useI18n()

const details = computed(() => {
  const { game, name, roundNumber: n, isPaused, createdAt } = props.offer
  const parts = [
    isPaused && t('table.paused'),
    name && gameTitle(game),
    n > 0 && t('table.round', { n }),
    momentOf(createdAt),
  ]
  return parts.filter(Boolean).join(' · ')
})
</script>

<template>
  <span class="summary">
    <b class="one-line">
      <bdi>{{ offer.name || gameTitle(offer.game) }}</bdi>
    </b>
    <span class="details one-line">{{ details }}</span>
  </span>
</template>

<style scoped>
.summary {
  display: grid;
  min-width: 0;
  line-height: 1.25;
}

.details {
  font-size: 0.875rem;
}
</style>
