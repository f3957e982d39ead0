<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableSummary } from '@/shared/api/types'
import { momentOf } from '@/shared/ui/dates'
import { gameTitle } from '@/game-kit/registry'
import { isQuickGame } from './unfinished'
import { tableName } from '../table/table-name'

const props = defineProps<{ table: TableSummary }>()
const { t } = useI18n()

const name = computed(() => (isQuickGame(props.table) ? '' : tableName(props.table)))
const details = computed(() => {
  const { game, seats, round_number: n, paused, created_at } = props.table
  const parts = [
    paused && t('table.paused'),
    name.value && gameTitle(game),
    seats.length > 1 && n > 0 && t('table.round', { n }),
    momentOf(created_at),
  ]
  return parts.filter(Boolean).join(' · ')
})
</script>

<template>
  <span class="summary">
    <b class="one-line">
      <bdi>{{ name || gameTitle(table.game) }}</bdi>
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
