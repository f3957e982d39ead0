<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { Button as VanButton } from 'vant'
import type { Snapshot } from '@/shared/api/types'
import IconButton from '@/shared/ui/IconButton.vue'
import { nameInSentence } from '@/game-kit/seats/names'
import ChatButton from '@/game-kit/remarks/ChatButton.vue'
import { useRemarks } from '@/game-kit/remarks/remarks'
import InterruptionAction from '@/game-kit/table/InterruptionAction.vue'
import { LINGER_MS } from '@/game-kit/table/forced-move'
import MenuButton from '@/game-kit/table/MenuButton.vue'
import { useMenuPage } from '@/game-kit/table/menu-page'
import { hasSentence } from '@/game-kit/table/roles'
import RoundBadge from '@/game-kit/table/RoundBadge.vue'
import SpectatorNote from '@/game-kit/table/SpectatorNote.vue'
import { departFrom } from '@/shared/platform/move-animation'
import { useSettings } from '@/shared/settings'
import { useTableSession } from '@/game-kit/table/session'
import ActionRail from './ActionRail.vue'
import CardWell from './CardWell.vue'
import AidStrip from '../coach/AidStrip.vue'
import HintNote from '../coach/HintNote.vue'
import { marksOf } from '../coach/marks'
import { useHint } from '../coach/useHint'
import DiscardSheet from './DiscardSheet.vue'
import HandRack from './hand/HandRack.vue'
import { focusNextMove } from './next-move'
import OfferedCard from './OfferedCard.vue'
import SeatArea from './SeatArea.vue'
import SettlementPanel from '../settlement/SettlementPanel.vue'
import { lockOn } from './refusals/locks'
import { useRefusal } from './refusals/useRefusal'
import { canDo, playableCards, positionOf, promptOf } from './turn'
import type { Action, Aids, View } from '../types'
import { keyUnder } from '../words'
import { useRuleSet } from '../house_rules/useRuleSet'
import { useCommentary } from './commentary/useCommentary'
import { useDeclining } from './useDeclining'
import { useHand } from './hand/useHand'
import { useSpokenCalls } from './commentary/useSpokenCalls'

const props = defineProps<{
  snapshot: Snapshot
  view: View
  /** For a lesson, which speaks of the stacks as they are sorted, and answers stray taps itself. */
  hasFixedHand?: boolean
}>()

const { t } = useI18n()
const table = useTableSession()
const settings = useSettings()
const page = useMenuPage()
const remarks = useRemarks()
const board = useTemplateRef('board')

const nameOf = (seat: number) => nameInSentence(props.snapshot.seats[seat], seat)
const shortNameOf = (seat: number) => (seat === props.view.seat ? t('table.you') : nameOf(seat))

const rules = computed(() => props.view.house_rules.name)
const { ruleSet } = useRuleSet(() => rules.value)

const { stacks, trashIds, raisedId, raised, raise, rearrange, tidy } = useHand(
  () => props.snapshot,
  () => props.view,
  props.hasFixedHand,
)

const isEnded = computed(() => props.snapshot.status === 'finished')
/** Nothing can be played at a paused table, or for a seat on autoplay. */
const position = computed(() =>
  table.interruption ? { ...props.view, legal_actions: [] } : props.view,
)
const { sentence, call } = useCommentary(() => position.value, nameOf)
useSpokenCalls(() => position.value)
const { act, isHeld } = useDeclining(
  table,
  () => props.snapshot,
  () => position.value,
)
const playable = computed(() => playableCards(position.value))
const aids = computed(() => props.snapshot.aids as Aids | null)
/** A hand that can win now would have a tick on every card. */
const readying = computed(() =>
  canDo(props.view, 'hu') ? [] : playable.value.filter((card) => aids.value?.waits_after[card]),
)

const { refusal, explainLock, explainOffer, withdraw } = useRefusal(
  () => props.view,
  () => ruleSet.value,
)
watch(raisedId, withdraw)

/** What comes before any word about the cards. */
const tableNews = computed(() => {
  if (isEnded.value) return t('table.ended')
  if (hasSentence(table.interruption)) return t(`interruptions.${table.interruption}`)
  return isHeld.value ? t('four_color.prompts.held') : undefined
})
const prompt = computed(() => {
  const key = refusal.value?.key ?? `prompts.${promptOf(props.view, !!raised.value)}`
  const name = nameOf(props.view.current_player_index)
  return tableNews.value ?? t(keyUnder(rules.value, key), { name })
})

const { advice, mayAsk, ask, dismiss } = useHint(
  () => props.snapshot,
  () => position.value,
)
const marks = computed(() => marksOf(advice.value))
const deepestStack = computed(() => Math.max(1, ...stacks.value.map(({ cards }) => cards.length)))
const showsSettlement = ref(!!props.view.settlement)

const isConfirming = ref(false)
// The question lapses when the clock or a pause takes the turn away.
watch([raisedId, () => playable.value.length > 0], () => (isConfirming.value = false))

function makeCall(action: Action) {
  // One tap discards a raised card, so only one that is raised after a claim may outlast it.
  if (['chi', 'peng', 'kai'].includes(action.action_type)) raisedId.value = undefined
  act(action)
}

function offerRaised() {
  if (settings.confirmDiscard) isConfirming.value = true
  else playRaised()
}

function playRaised() {
  isConfirming.value = false
  const element = board.value?.querySelector('.raised .card')
  if (!raised.value || !element) return
  departFrom(`seat-${props.view.seat}`, element)
  void table.act({ action_type: 'play', action_data: { card: raised.value.card } })
}

async function toggleHint() {
  if (advice.value) return dismiss()
  const action = (await ask())?.action
  if (!action) return
  if (action.action_type === 'play') raise(action.action_data.card)
  await leadOn()
}

// Weighing another discard puts the hint away, since the waits shown are no longer the hint's.
watch(raised, (held) => {
  const action = advice.value?.action
  if (action?.action_type === 'play' && held?.card !== action.action_data.card) dismiss()
})

const leadOn = () => nextTick(() => focusNextMove(board.value))

function peekAtTable() {
  showsSettlement.value = false
  void leadOn()
}

watch(
  () => props.snapshot.step,
  (_, __, onCleanup) => {
    void leadOn()
    const timer = setTimeout(() => {
      if (props.view.settlement) showsSettlement.value = true
    }, LINGER_MS[props.snapshot.pace])
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <div
    ref="board"
    class="board fill"
    :class="{ covered: showsSettlement, 'with-talk': remarks?.hasTalk, 'with-hint': advice }"
    :style="{ '--deepest-stack': deepestStack }"
    :data-phase="view.phase"
    :data-seats="snapshot.seats.length"
  >
    <div class="corner start">
      <MenuButton />
      <RoundBadge :snapshot="snapshot" />
    </div>
    <div v-if="view.seat !== null" class="corner end">
      <IconButton icon="tidy" :label="$t('four_color.tidy')" @click="tidy" />
      <IconButton
        :icon="snapshot.hints ? 'hint' : 'noHint'"
        :label="$t('table.hint')"
        :disabled="!mayAsk"
        :aria-expanded="!!advice"
        @click="toggleHint"
      />
    </div>

    <SeatArea
      v-for="(seat, index) in snapshot.seats"
      :key="index"
      :seat="seat"
      :index="index"
      :position="positionOf(index, view)"
      :view="view"
      :clock="snapshot.clock"
      :call="call"
      :marked="marks.laidDown"
    />
    <ChatButton class="chat" />
    <OfferedCard
      :view="view"
      :name-of="shortNameOf"
      :is-marked="marks.offered"
      :is-tappable="view.seat !== null && !hasFixedHand"
      @ask="explainOffer"
    />
    <CardWell :view="view" :marked="marks.dead" />
    <div class="counsel" aria-live="polite">
      <HintNote
        v-if="advice"
        :rules="rules"
        :advice="advice"
        :offered="view.offered?.card"
        @click="dismiss"
      />
    </div>
    <AidStrip
      :view="view"
      :aids="aids"
      :has-marks="readying.length > 0"
      :allows-hints="snapshot.hints"
      :raised-card="raised?.card"
    />

    <SpectatorNote v-if="view.seat === null" class="watching" />
    <HandRack
      v-else
      v-model:raised-id="raisedId"
      :rules="rules"
      :stacks="stacks"
      :trash-ids="trashIds"
      :locks-kan="!!ruleSet?.locks_kan"
      :playable="playable"
      :readying="readying"
      :marked="marks.hand"
      :lock-on="(card) => lockOn(card, view)"
      :is-fixed="hasFixedHand"
      @arrange="rearrange"
      @refuse="explainLock"
      @play="offerRaised"
    />
    <ActionRail
      :view="position"
      :prompt="prompt"
      :refused-card="tableNews ? undefined : refusal?.card"
      :raised-card="raised?.card"
      :hint="advice?.action ?? null"
      :is-busy="table.isBusy || isHeld"
      @act="makeCall"
      @play="offerRaised"
    >
      <VanButton v-if="view.settlement" @click="showsSettlement = true">{{
        $t('four_color.result.show')
      }}</VanButton>
      <VanButton v-else-if="isEnded" @click="page = 'standings'">{{
        $t('table.standings')
      }}</VanButton>
      <InterruptionAction v-else-if="table.interruption" :interruption="table.interruption" />
    </ActionRail>
    <p class="for-readers" aria-live="polite" data-test="commentary">{{ sentence }}</p>
  </div>
  <DiscardSheet
    :card="isConfirming ? raised?.card : undefined"
    @confirm="playRaised"
    @cancel="isConfirming = false"
  />
  <SettlementPanel
    v-if="showsSettlement && view.settlement && view.result"
    :snapshot="snapshot"
    :result="view.result"
    :settlement="view.settlement"
    :rules="view.house_rules"
    @peek="peekAtTable"
  />
</template>

<style scoped src="./board.css"></style>
<style scoped src="./large-board.css"></style>
