<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import { nameInSentence } from '@/game-kit/seats/names'
import { isolated } from '@/shared/platform/text'
import { hasSentence } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'
import { faceName } from '../faces/themes'
import type { View } from '../types'
import type { Flip } from './narration'

const props = defineProps<{ snapshot: Snapshot; view: View; latest: Flip | null }>()
const { t } = useI18n()
const table = useTableSession()

const prompt = computed(() => {
  const { snapshot, view, latest } = props
  const seat = view.current_player_index
  if (view.result) return t(view.result.won ? 'memory_match.cleared' : 'memory_match.timeUp')
  if (snapshot.status === 'finished') return t('table.ended')
  if (hasSentence(table.interruption)) return t(`interruptions.${table.interruption}`)
  if (view.mismatch) return t('memory_match.prompts.mismatch')
  if (seat !== view.seat) {
    return t('memory_match.prompts.theirs', { name: nameInSentence(snapshot.seats[seat], seat) })
  }
  if (view.cards.some(({ state }) => state === 'face_up')) return t('memory_match.prompts.another')
  if (latest?.outcome === 'match') return t('memory_match.prompts.match')
  return t(snapshot.seats.length > 1 ? 'memory_match.prompts.yours' : 'memory_match.prompts.first')
})

/** Words are small on a crowded board, so those of the move are repeated here. */
const caption = computed(() => {
  const { theme } = props.view
  if (!props.latest || (theme !== null && theme !== 'four_color')) return ''
  const words = props.latest.group.filter(({ picture }) => !picture)
  const names = words.map(({ face }) => isolated(faceName(face ?? '', theme)))
  return [...new Set(names)].join(props.latest.outcome === 'match' ? ' = ' : ' · ')
})
</script>

<template>
  <div class="words">
    <p v-if="caption" class="one-line named" aria-hidden="true" data-test="named">{{ caption }}</p>
    <!-- Solo, the commentary says it all; in multiplayer this tells whose turn it is. -->
    <p class="prompt" :role="snapshot.seats.length > 1 ? 'status' : undefined" data-test="prompt">
      {{ prompt }}
    </p>
  </div>
</template>

<style scoped>
.words {
  flex: 1;
  min-width: 0;
  line-height: 1.25;
  text-align: center;
}

.prompt {
  max-height: 2.5em;
  overflow: hidden;
  color: var(--brass-bright);
  overflow-wrap: break-word;
}

.named {
  color: var(--on-felt);
  font-size: 1.0625rem;
  font-weight: 700;
}

.named + .prompt {
  max-height: 1.25em;
  font-size: 0.8125rem;
}
</style>
