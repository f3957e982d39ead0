<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import IconButton from '@/shared/ui/IconButton.vue'
import { nameInSentence } from '@/game-kit/seats/names'
import ChatButton from '@/game-kit/remarks/ChatButton.vue'
import InterruptionAction from '@/game-kit/table/InterruptionAction.vue'
import MenuButton from '@/game-kit/table/MenuButton.vue'
import { useMenuPage } from '@/game-kit/table/menu-page'
import RoundBadge from '@/game-kit/table/RoundBadge.vue'
import ConfirmSheet from '@/shared/ui/ConfirmSheet.vue'
import { FallingConfetti, useResultReveal } from '@/game-kit/results/useResultReveal'
import { guideFocus } from '@/shared/platform/focus'
import { useTask } from '@/shared/platform/task'
import { useTableSession } from '@/game-kit/table/session'
import { useBests } from '../bests'
import DeckTools from '../decks/play/DeckTools.vue'
import type { View } from '../types'
import BoardPrompt from './BoardPrompt.vue'
import CardGrid from './grid/CardGrid.vue'
import ResultPanel from './result/ResultPanel.vue'
import RoundClock from './RoundClock.vue'
import RoundTally from './RoundTally.vue'
import SeatRow from './SeatRow.vue'
import { useCommentary } from './useCommentary'
import { useFlips } from './useFlips'
import { useLocalFlips } from './useLocalFlips'

const props = defineProps<{ snapshot: Snapshot; view: View }>()
const table = useTableSession()
const page = useMenuPage()
const bests = useBests()
const board = useTemplateRef('board')
const grid = useTemplateRef('grid')

const isSolo = computed(() => props.snapshot.seats.length === 1)
const isEnded = computed(() => props.snapshot.status === 'finished')
const playsSolo = computed(() => isSolo.value && props.view.seat !== null && !isEnded.value)

const { waiting, tap: tapOnServer } = useFlips(
  () => (table.interruption ? { ...props.view, legal_actions: [] } : props.view),
  table.actQuietly,
)
const tap = useLocalFlips() ?? tapOnServer
const { sentence, latest } = useCommentary(
  () => props.view,
  (id) => grid.value?.placeOf(id),
  (seat) => nameInSentence(props.snapshot.seats[seat], seat),
)

const { showsResult, hasConfetti } = useResultReveal(
  () => props.view.result,
  () => props.view.scores[props.view.seat ?? -1] === Math.max(...props.view.scores),
)

watch(
  () => props.view.result?.won,
  (won) => won && bests.offerWin(props.snapshot, props.view.moves_count),
  { immediate: true },
)

const { run: restart } = useTask(() => table.command('restart'))
const isConfirmingRestart = ref(false)

function wantRestart() {
  const { result, moves_count, cards } = props.view
  const isBegun = moves_count > 0 || cards.some(({ state }) => state !== 'face_down')
  if (isBegun && !result) isConfirmingRestart.value = true
  else void restart()
}

onMounted(() => {
  guideFocus(board.value?.querySelector<HTMLElement>('[data-id][tabindex="0"]'))
  if (props.snapshot.variant) void bests.fetchFromAccount()
})
</script>

<template>
  <div
    ref="board"
    class="board fill"
    :class="{ settled: showsResult }"
    :data-phase="view.result ? 'over' : view.mismatch ? 'mismatch' : 'flip'"
  >
    <template v-if="!showsResult">
      <div class="top">
        <MenuButton />
        <RoundTally :view="view"><RoundClock :snapshot="snapshot" :view="view" /></RoundTally>
        <IconButton
          v-if="playsSolo"
          icon="again"
          :label="$t('memory_match.restart')"
          @click="wantRestart"
        />
        <RoundBadge v-else :snapshot="snapshot" />
      </div>
      <SeatRow v-if="!isSolo" :snapshot="snapshot" :view="view" />
    </template>
    <CardGrid ref="grid" :view="view" :is-playable="!showsResult" :pressed="waiting" @tap="tap" />
    <ResultPanel
      v-if="showsResult && view.result"
      :snapshot="snapshot"
      :view="view"
      :result="view.result"
      @restart="restart"
    />
    <div v-else class="rail">
      <IconButton
        v-if="isSolo"
        icon="back"
        :label="$t('memory_match.change')"
        @click="$router.push('/memory')"
      />
      <BoardPrompt :snapshot="snapshot" :view="view" :latest="latest" />
      <InterruptionAction v-if="table.interruption" :interruption="table.interruption" />
      <IconButton
        v-else-if="playsSolo"
        icon="pause"
        :label="$t('table.pause')"
        @click="table.command('pause')"
      />
      <IconButton
        v-else-if="isEnded"
        icon="crown"
        :label="$t('table.standings')"
        @click="page = 'standings'"
      />
      <DeckTools v-if="view.theme === null" :snapshot="snapshot" :turned="latest?.card" />
      <ChatButton />
    </div>
    <ConfirmSheet
      v-model="isConfirmingRestart"
      :title="$t('memory_match.restart')"
      :warning="$t('startOver.board')"
      :consent="$t('startOver.confirm')"
      :refusal="$t('table.keepPlaying')"
      @confirm="restart"
    />
    <FallingConfetti v-if="hasConfetti" />
    <p class="for-readers" aria-live="polite" data-test="commentary">{{ sentence }}</p>
  </div>
</template>

<style scoped src="./board.css"></style>
