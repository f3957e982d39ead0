<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import IconButton from '@/shared/ui/IconButton.vue'
import ChatButton from '@/game-kit/remarks/ChatButton.vue'
import InterruptionAction from '@/game-kit/table/InterruptionAction.vue'
import { useMenuPage } from '@/game-kit/table/menu-page'
import TurnClock from '@/game-kit/seats/TurnClock.vue'
import { hasSentence } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'
import type { Move, Names } from '../../types'
import { typesOf } from './moves'
import { MOST_SEATS_IN_SIGHT } from '../seat-list'

const props = defineProps<{
  snapshot: Snapshot
  names: Names
  turnSeat: number | null
  isOver: boolean
  mayAct: boolean
  maySelect: boolean
  cardMoves: Move[]
  cellMoves: Move[]
}>()
defineEmits<{ hint: [] }>()
const { t } = useI18n()
const table = useTableSession()
const page = useMenuPage()

const verbs = (moves: Move[]) => ({ moves: typesOf(moves).map(props.names.action).join(' / ') })

const prompt = computed(() => {
  const { snapshot, turnSeat, cardMoves, cellMoves } = props
  if (props.isOver) return t('generic.over')
  if (snapshot.status === 'finished') return t('table.ended')
  if (hasSentence(table.interruption)) return t(`interruptions.${table.interruption}`)
  if (props.maySelect) return t('generic.prompts.select')
  if (cardMoves.length > 0) return t('generic.prompts.card', verbs(cardMoves))
  if (cellMoves.length > 0) return t('generic.prompts.cell', verbs(cellMoves))
  if (props.mayAct) return t('generic.prompts.yours')
  if (turnSeat === null || turnSeat === snapshot.seat) return t('generic.prompts.wait')
  return t('generic.prompts.theirs', { name: props.names.seats[turnSeat] })
})

/** The seat on turn shows the clock, but there may be none, or it may be scrolled away. */
const showsClock = computed(
  () => props.turnSeat === null || props.names.seats.length > MOST_SEATS_IN_SIGHT,
)
</script>

<template>
  <div class="rail" data-keep-clear="if-room">
    <TurnClock v-if="snapshot.clock && showsClock && !isOver" :clock="snapshot.clock" />
    <p class="prompt" :class="{ urging: mayAct }" role="status" data-test="prompt">
      <small v-if="snapshot.seat === null && !hasSentence(table.interruption)">{{
        $t('generic.watching')
      }}</small>
      {{ prompt }}
    </p>
    <InterruptionAction v-if="table.interruption" :interruption="table.interruption" />
    <IconButton
      v-else-if="snapshot.status === 'finished'"
      icon="crown"
      :label="$t('table.standings')"
      @click="page = 'standings'"
    />
    <IconButton
      v-else-if="snapshot.hints && snapshot.seat !== null"
      icon="hint"
      :label="$t('table.hint')"
      :disabled="!mayAct"
      @click="$emit('hint')"
    />
    <ChatButton />
  </div>
</template>

<style scoped>
.rail {
  display: flex;
  align-items: center;
  min-height: calc(3.5rem + env(safe-area-inset-bottom));
  padding: 0 0.375rem env(safe-area-inset-bottom);
  border-top: 2px solid var(--brass-dull);
  background: var(--wood);
  color: var(--brass);
}

.clock {
  flex: none;
  width: 2.125rem;
  height: 2.125rem;
}

.prompt {
  flex: 1;
  min-width: 0;
  padding: 0.25rem 0.375rem;
  color: var(--on-felt);
  line-height: 1.25;
  text-align: center;
  overflow-wrap: break-word;
}

.urging {
  color: var(--brass-bright);
  font-weight: 600;
}

small {
  display: block;
  color: var(--brass);
  font-size: 0.8125rem;
}

.rail .remedy {
  margin: 0.1875rem 0;
  font-size: 0.9375rem;
}

@media (orientation: landscape) {
  .rail {
    min-height: 3.5rem;
    margin: 0.25rem 0.5rem 0;
    padding-bottom: 0;
    border: 1px solid var(--brass-dull);
    border-radius: var(--radius);
  }
}
</style>
