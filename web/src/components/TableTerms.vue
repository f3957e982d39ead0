<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot, TableSummary } from '@/api/types'
import { gameTitle } from '@/games'
import AppIcon from './AppIcon.vue'
import { rulesName } from './rules-name'

const props = defineProps<{ table: Snapshot | TableSummary }>()
const { t } = useI18n()

const terms = computed(() => {
  const { table } = props
  const all = [
    gameTitle(table.game),
    rulesName(table.rules),
    table.rounds ? t('lobby.rounds', table.rounds) : t('lobby.noRoundLimit'),
  ]
  if ('turn_seconds' in table) {
    all.push(table.turn_seconds ? t('lobby.clock', { n: table.turn_seconds }) : t('lobby.noClock'))
  }
  if ('hints' in table && !table.hints) all.push(t('lobby.hintsOff'))
  if (table.is_private) all.push(t('lobby.unlisted'))
  return all
})
</script>

<template>
  <ul class="terms">
    <li v-for="(term, index) in terms" :key="index">
      <span dir="auto">{{ term }}</span>
    </li>
    <li v-if="table.locked" data-test="locked"><AppIcon name="lock" />{{ $t('lobby.locked') }}</li>
  </ul>
</template>

<style scoped>
.terms {
  display: flex;
  flex-wrap: wrap;
  font-size: 0.875rem;
  list-style: none;
}

li {
  max-width: 100%;
  overflow-wrap: break-word;
}

li:not(:last-child)::after {
  margin: 0 0.375em;
  content: '·';
}

.icon {
  margin: -0.2em 0.125em 0 0;
  font-size: 0.875em;
}
</style>
