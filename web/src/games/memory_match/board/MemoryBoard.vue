<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import type { Snapshot } from '@/api/types'
import IconButton from '@/components/IconButton.vue'
import { nameInSentence } from '@/components/seats'
import ChatButton from '@/components/table/ChatButton.vue'
import InterludeAction from '@/components/table/InterludeAction.vue'
import { useMenuPage } from '@/components/table/pages'
import RoundBadge from '@/components/table/RoundBadge.vue'
import { FallingConfetti, useFinale } from '@/games/shared/useFinale'
import { guideFocus } from '@/platform/focus'
import { useTask } from '@/platform/task'
import { useTable } from '@/stores/table'
import { useBests } from '../bests'
import type { View } from '../types'
import BoardPrompt from './BoardPrompt.vue'
import CardGrid from './CardGrid.vue'
import ResultPanel from './ResultPanel.vue'
import RoundClock from './RoundClock.vue'
import RoundTally from './RoundTally.vue'
import SeatRow from './SeatRow.vue'
import { useCommentary } from './useCommentary'
import { useFlips } from './useFlips'

const props = defineProps<{ snapshot: Snapshot; view: View }>()
const table = useTable()
const page = useMenuPage()
const bests = useBests()
const board = useTemplateRef('board')
const grid = useTemplateRef('grid')

const isAlone = computed(() => props.snapshot.seats.length === 1)
const isEnded = computed(() => props.snapshot.status === 'finished')
const playsAlone = computed(() => isAlone.value && props.view.seat !== null && !isEnded.value)

const { waiting, tap } = useFlips(
  () => (table.interlude ? { ...props.view, legal_actions: [] } : props.view),
  table.actQuietly,
)
const { sentence, latest } = useCommentary(
  () => props.view,
  (id) => grid.value?.placeOf(id),
  (seat) => nameInSentence(props.snapshot.seats[seat], seat),
)

const { showsResult, hasConfetti } = useFinale(
  () => props.view.result,
  () => props.view.scores[props.view.seat ?? -1] === Math.max(...props.view.scores),
)

watch(
  () => props.view.result?.won,
  (won) => won && bests.offerWin(props.snapshot, props.view.moves_count),
  { immediate: true },
)

const { run: restart } = useTask(() => table.command('restart'))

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
        <IconButton icon="menu" :label="$t('table.menu')" @click="page = 'menu'" />
        <RoundTally :view="view"><RoundClock :snapshot="snapshot" :view="view" /></RoundTally>
        <IconButton
          v-if="playsAlone"
          icon="again"
          :label="$t('memory_match.restart')"
          @click="restart"
        />
        <RoundBadge v-else :snapshot="snapshot" />
      </div>
      <SeatRow v-if="!isAlone" :snapshot="snapshot" :view="view" />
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
        v-if="isAlone"
        icon="back"
        :label="$t('memory_match.change')"
        @click="$router.push('/memory')"
      />
      <BoardPrompt :snapshot="snapshot" :view="view" :latest="latest" />
      <InterludeAction v-if="table.interlude" :interlude="table.interlude" />
      <IconButton
        v-else-if="playsAlone"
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
      <ChatButton :snapshot="snapshot" />
    </div>
    <FallingConfetti v-if="hasConfetti" />
    <p class="for-readers" aria-live="polite" data-test="commentary">{{ sentence }}</p>
  </div>
</template>

<style scoped src="./board.css"></style>
