<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot, Wire } from '@/shared/api/types'
import { nameInSentence } from '@/game-kit/seats/names'
import { hasSentence } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'
import type { View } from '../../types'
import { adviceInWords } from '../tools/advice'
import type { Position } from '../position'

const props = defineProps<{
  snapshot: Snapshot
  view: View
  position: Position
  isBlocked: boolean
  isThinking: boolean
  advice?: Wire['Advice']
}>()
const { t } = useI18n()
const table = useTableSession()

const prompt = computed((): { text: string; tone?: 'advice' | 'warning' | 'alarm' } => {
  const { snapshot, view, position, advice } = props
  if (view.result) return { text: '' }
  if (snapshot.status === 'finished') return { text: t('table.ended') }
  if (hasSentence(table.interruption)) {
    return { text: t(`interruptions.${table.interruption}`) }
  }
  if (view.seat === null) {
    const name = nameInSentence(snapshot.seats[0], 0)
    return { text: t('tray_match.prompts.watching', { name }) }
  }
  if (props.isThinking) return { text: t('tray_match.prompts.thinking') }
  if (advice) return { text: adviceInWords(advice, view), tone: 'advice' }
  if (props.isBlocked) return { text: t('tray_match.prompts.full'), tone: 'alarm' }
  if (position.tray.length === position.capacity - 1) {
    return { text: t('tray_match.prompts.lastSlot'), tone: 'warning' }
  }
  const isFresh = position.tiles.length > view.tile_count - view.match_count
  const opening = view.mode === 'color_shape' ? 'firstShapes' : 'first'
  return { text: isFresh ? t(`tray_match.prompts.${opening}`, { n: view.match_count }) : '' }
})
</script>

<template>
  <p class="prompt" :class="prompt.tone" role="status" data-test="prompt">{{ prompt.text }}</p>
</template>

<style scoped>
.prompt {
  justify-self: center;
  max-width: 100%;
  max-height: calc(2.3125rem + var(--larger) * 2.3);
  padding: 0.125rem 0.625rem;
  overflow: hidden;
  border-radius: 0.625rem;
  color: var(--on-felt-soft);
  overflow-wrap: break-word;
}

.advice {
  background: var(--brass-plate);
  color: var(--on-brass);
}

.warning {
  color: #ffc9b8;
  font-size: 1rem;
  font-weight: 700;
}

.alarm {
  background: var(--cinnabar);
  color: var(--on-cinnabar);
  font-weight: 700;
}
</style>
