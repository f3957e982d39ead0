<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import SeatPlate from '@/game-kit/seats/SeatPlate.vue'
import MenuButton from '@/game-kit/table/MenuButton.vue'
import RemarkBubble from '@/game-kit/remarks/RemarkBubble.vue'
import RoundBadge from '@/game-kit/table/RoundBadge.vue'
import { gameTitle } from '@/game-kit/registry'
import { FallingConfetti, useResultReveal } from '@/game-kit/results/useResultReveal'
import { guideFocus } from '@/shared/platform/focus'
import { useTableSession } from '@/game-kit/table/session'
import { useMoveQueue } from '@/game-kit/table/useMoveQueue'
import { layOut } from '../conventions'
import { isSame } from '../json'
import { outcomeOf } from '../outcome'
import type { Move, View } from '../types'
import { humanise } from '../vocabulary'
import { inWords, moveInWords, namesOf } from '../words'
import { placesOf } from './moves/combinations'
import HandRow from './moves/HandRow.vue'
import HintNote from './moves/HintNote.vue'
import MoveButtons from './moves/MoveButtons.vue'
import SelectionBar from './moves/SelectionBar.vue'
import { MOST_SEATS_IN_SIGHT } from './seat-list'
import ResultPanel from './ResultPanel.vue'
import SeatTiles from './SeatTiles.vue'
import TableCloth from './TableCloth.vue'
import TurnRail from './moves/TurnRail.vue'
import { steady, useChoosing } from './moves/useChoosing'
import { useCommentary } from './useCommentary'
import { useHint } from './moves/useHint'

const props = defineProps<{ snapshot: Snapshot; view: View }>()
const { t } = useI18n()
const table = useTableSession()
const board = useTemplateRef('board')

const CELEBRATION_MS = 900
const MOST_MOVES_TOLD = 6

const viewer = computed(() => props.snapshot.seat)
const names = computed(() => namesOf(props.snapshot.seats, props.snapshot.game))
const layout = computed(() => layOut(props.view, names.value.seats.length, viewer.value))
const legal = steady<Move[]>(() =>
  table.interruption || props.snapshot.status !== 'playing' ? [] : props.view.legal_actions,
)
const mayAct = computed(() => legal.value.length > 0)
const turnSeat = computed(() => (mayAct.value ? viewer.value : layout.value.turnSeat))

const queue = useMoveQueue<Move>(
  (move) => legal.value.some((each) => isSame(each, move)),
  table.act,
  isSame,
)

/** The decision at which the last move was made. */
const madeAt = ref(-1)

/** A button's data may be a place in a list, which the move before it could shift. */
function make(move: Move): void {
  madeAt.value = decision.value
  const mayShift = placed.value.loose.includes(move) && Object.keys(move.action_data).length > 0
  if (!mayShift || queue.waiting.value.length === 0) queue.add(move)
}

const { placed, cardMoves, cellMoves, narrowed, question, decision, ...choosing } = useChoosing(
  () => legal.value,
  () => layout.value,
  () => names.value,
  make,
)
const { selected, prospects, clear } = choosing.selection
/** Once a game has shown that its cards are selected, its hand and buttons keep that arrangement. */
const selectsCards = computed<boolean>((before) => before || !!placed.value.combinations)
// The cards stay up until the server has answered, and the next turn may come before that answer.
const isSending = computed(() => queue.waiting.value.length > 0 && madeAt.value === decision.value)
watch(isSending, (now) => now || clear())
const tapCard = (index: number) =>
  placed.value.combinations && isSending.value ? undefined : choosing.tapCard(index)

const { hint, ask } = useHint(
  () => props.snapshot.hints,
  () => `${props.snapshot.step}/${decision.value}`,
)

const hintInWords = computed(() =>
  hint.value ? moveInWords(hint.value.move, names.value, !!layout.value.board) : '',
)

/** The moves that are on their way, or else the hint, as the very objects that are listed. */
const singledOut = computed(() => {
  const moves =
    queue.waiting.value.length > 0 || !hint.value ? queue.waiting.value : [hint.value.move]
  return moves.flatMap((move) => legal.value.filter((each) => isSame(each, move)))
})
const candidates = computed(() => new Set(narrowed.value))
const isSingledOut = (moves: Move[]) => singledOut.value.some((move) => moves.includes(move))
/** A card or cell is marked once the choice has come down to it, or else if it is singled out. */
function isMarked(moves: Move[] = []) {
  if (!narrowed.value) return isSingledOut(moves)
  return moves.filter((move) => candidates.value.has(move)).length === candidates.value.size
}

const openCards = computed(
  () => prospects.value?.open ?? placed.value.byCard.map((moves) => moves.length > 0),
)
const markedCards = computed(() => {
  const { combinations, byCard } = placed.value
  if (!combinations) return byCard.map((moves) => isMarked(moves))
  const places = singledOut.value.flatMap((move) => placesOf(combinations, move, selected.value))
  return byCard.map((_, place) => places.includes(place))
})

const selectionInWords = computed(() => {
  if (selected.value.length === 0 || !prospects.value) return ''
  const cards = selected.value.map((place) => layout.value.hand?.[place] ?? null)
  const moves = question.value.options.map(({ title, detail }) => `${title} ${detail}`.trim())
  return t(moves.length > 0 ? 'generic.told.fits' : 'generic.told.needsMore', {
    cards: inWords(cards, names.value, 'cards'),
    moves: moves.slice(0, MOST_MOVES_TOLD).join('; '),
  })
})

const outcome = computed(
  () => props.view.result && outcomeOf(props.view.result, names.value, viewer.value),
)
const isBare = computed(() => {
  const { hand, trick, lastPlay, board, rest } = layout.value
  return !hand?.length && !trick && !lastPlay && !board && rest.length === 0
})
const hasWon = () => !!outcome.value?.winners.includes(viewer.value ?? -1)
const { showsResult, hasConfetti } = useResultReveal(
  () => outcome.value && { won: hasWon() },
  hasWon,
  CELEBRATION_MS,
)
const sentence = useCommentary(
  () => props.view,
  () => names.value,
  hasWon,
)

/** Leaves the keyboard where it is if there is a move to make from there. */
function focusMoves() {
  const find = (selector: string) => board.value?.querySelector<HTMLElement>(selector)
  const button = find('.options button')
  if (narrowed.value) return guideFocus(button)
  if (!mayAct.value || find('.cell:focus, .hand [aria-disabled=false]:focus')) return
  guideFocus(find('[tabindex="0"][aria-disabled=false]') ?? button)
}

const hasSelection = () => selected.value.length > 0
watch([decision, narrowed, hasSelection, () => props.snapshot.step], focusMoves, { flush: 'post' })
onMounted(focusMoves)
</script>

<template>
  <div
    ref="board"
    class="board fill"
    :class="{
      settled: showsResult,
      bare: showsResult && isBare,
      few: names.seats.length <= MOST_SEATS_IN_SIGHT,
    }"
    :data-phase="view.result ? 'over' : mayAct ? 'acting' : 'waiting'"
    @keydown.esc="choosing.back"
  >
    <div class="top">
      <MenuButton />
      <p class="title one-line" dir="auto" aria-hidden="true">{{ gameTitle(snapshot.game) }}</p>
      <RoundBadge :snapshot="snapshot" />
    </div>
    <SeatTiles v-slot="{ index }" :names="names" :facts="layout.atSeats" :turn-seat="turnSeat">
      <SeatPlate
        :seat="snapshot.seats[index]!"
        :index="index"
        :card-count="layout.handCounts?.[index]"
        :is-on-turn="index === turnSeat || index === layout.turnSeat"
        :clock="snapshot.clock"
      />
      <RemarkBubble :seat="index" />
    </SeatTiles>
    <div class="middle">
      <TableCloth
        :layout="layout"
        :names="names"
        :viewer="viewer"
        :is-open="
          viewer === null ? undefined : (row, column) => !!placed.byCell[row]?.[column]?.length
        "
        :is-marked="(row, column) => isMarked(placed.byCell[row]?.[column])"
        @tap="choosing.tapCell"
      />
      <div class="dock" :class="{ selecting: selectsCards }">
        <HintNote
          v-if="hint"
          :move="hintInWords"
          :reason="names.message(hint.reason) ?? humanise(hint.reason)"
          @follow="choosing.make(hint.move)"
        />
        <HandRow
          v-if="layout.hand && (layout.hand.length || !view.result)"
          :cards="layout.hand"
          :names="names"
          :open="openCards"
          :marked="markedCards"
          :selected="selectsCards && !cardMoves.length ? selected : undefined"
          :is-choosing="selectsCards ? mayAct : cardMoves.length > 0"
          @tap="tapCard"
        />
        <SelectionBar
          v-if="question.options.length || prospects"
          :count="narrowed ? 0 : selected.length"
          @clear="clear"
        >
          <MoveButtons
            v-if="question.options.length"
            :question="question"
            :may-go-back="!!narrowed"
            :is-marked="isSingledOut"
            @choose="choosing.choose"
            @back="choosing.back"
          />
        </SelectionBar>
      </div>
    </div>
    <ResultPanel
      v-if="showsResult && outcome"
      :snapshot="snapshot"
      :outcome="outcome"
      :names="names"
    />
    <TurnRail
      v-else
      :snapshot="snapshot"
      :names="names"
      :turn-seat="turnSeat"
      :is-over="!!view.result"
      :may-act="mayAct"
      :may-select="!!prospects"
      :card-moves="cardMoves"
      :cell-moves="cellMoves"
      @hint="ask"
    />
    <FallingConfetti v-if="hasConfetti" />
    <p class="for-readers" aria-live="polite" data-test="commentary">{{ sentence }}</p>
    <p class="for-readers" aria-live="polite" data-test="selection">{{ selectionInWords }}</p>
    <p class="for-readers" aria-live="polite">
      {{ hint && `${$t('table.hint')}: ${hintInWords}` }}
    </p>
  </div>
</template>

<style scoped src="./board.css"></style>
