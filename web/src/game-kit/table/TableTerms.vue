<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import { gameTitle } from '@/game-kit/registry'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { roundsInWords, rulesInWords } from './terms'

/** A table, or the plan of one. */
type Terms = Pick<Snapshot, 'game' | 'rules'> &
  Partial<
    Pick<Snapshot, 'rounds' | 'turn_seconds' | 'hints' | 'is_private' | 'locked' | 'circle_id'>
  >

const props = defineProps<{ table: Terms }>()
const { t } = useI18n()

const terms = computed(() => {
  const { table } = props
  const all = [gameTitle(table.game), rulesInWords(table), roundsInWords(table)]
  if ('turn_seconds' in table) {
    all.push(table.turn_seconds ? t('terms.clock', { n: table.turn_seconds }) : t('terms.noClock'))
  }
  if ('hints' in table && !table.hints) all.push(t('terms.hintsOff'))
  if (table.is_private && !table.circle_id) all.push(t('terms.unlisted'))
  return all
})
</script>

<template>
  <ul class="terms">
    <li v-for="(term, index) in terms" :key="index">
      <span dir="auto">{{ term }}</span>
    </li>
    <li v-if="table.locked" data-test="locked"><AppIcon name="lock" />{{ $t('terms.locked') }}</li>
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
