<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Replay, Wire } from '@/shared/api/types'
import type { GameClient } from '@/game-kit/contract'
import { downloadJson } from '@/shared/platform/download'
import { isInWeChat } from '@/shared/platform/links'
import { useNotice } from '@/shared/ui/notice'
import { useTableScale } from '@/game-kit/table-scale'
import { checkProof } from '../proof/proof'
import { frameBefore } from './review'
import { seenHash } from '../proof/seen-deals'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import ProofReport from '../proof/ProofReport.vue'
import ReplayControls from './ReplayControls.vue'
import ReplayFinding from './ReplayFinding.vue'
import RoundReview from './RoundReview.vue'
import SeatChoice from './SeatChoice.vue'

const props = defineProps<{ tableId: string; round: number; replay: Replay; game: GameClient }>()
useTableScale()

const route = useRoute()
/** The page of a circle's ledger, if that is where the viewer came from. */
const ledger = /^\/c\/[^/]+\/ledger.*/.exec(String(useRouter().options.history.state.back))?.[0]
/** A device's round is listed in the history itself. */
const list = props.replay.record.on_device
  ? { label: 'records.history', path: '/history' }
  : { label: 'records.rounds', path: `/t/${props.tableId}/rounds` }
const session = useSession()
const notice = useNotice()

/** A link to a finding names its `seat`, and the event that it is `at`. */
const studiedSeat = computed(() => {
  const seat = Number(route.query.seat ?? NaN)
  return props.game.reviewFinding && seat in props.replay.players ? seat : undefined
})
const ownSeat = props.replay.players.findIndex((user) => user?.id === session.user?.id)
const reviewedSeat = ref(studiedSeat.value ?? Math.max(0, ownSeat))

const index = ref(frameBefore(props.replay.frames, Number(route.query.at)))
const showsReview = ref(!!props.game.reviewFinding && 'review' in route.query)
const shownFinding = shallowRef<Wire['ReviewFinding']>()
const showsProof = ref(false)
const seats = computed(() => props.replay.players.map((user) => ({ user })))
const check = computed(() => checkProof(props.replay.record, seenHash(props.tableId, props.round)))
const isAlarming = computed(() => ['broken', 'swapped'].includes(check.value.verdict))
const icon = computed(() => {
  if (isAlarming.value) return 'close'
  if (check.value.verdict === 'onDevice') return 'person'
  return check.value.computed ? 'check' : 'lock'
})

function showFinding(eventIndex: number) {
  index.value = frameBefore(props.replay.frames, eventIndex)
  showsReview.value = false
}

function download() {
  if (isInWeChat) return notice.instruct('replay.inWeChat')
  downloadJson(`cardhall-${props.tableId.slice(0, 6)}-${props.round}.json`, props.replay.record)
}
</script>

<template>
  <main class="replay felt fill">
    <header>
      <IconButton
        icon="back"
        :label="$t(ledger ? 'ledger.title' : list.label)"
        @click="$router.push(ledger ?? list.path)"
      />
      <h1 class="one-line">{{ $t('table.round', { n: round }) }}</h1>
      <button
        type="button"
        class="verdict"
        :class="{ alarming: isAlarming }"
        data-test="verdict"
        @click="showsProof = true"
      >
        <span>
          <AppIcon :name="icon" />
          {{ $t(`proof.badges.${check.verdict}`) }}
        </span>
      </button>
      <IconButton
        v-if="game.reviewFinding"
        icon="hint"
        :label="$t('table.review')"
        @click="showsReview = true"
      />
      <IconButton icon="download" :label="$t('replay.download')" @click="download" />
    </header>
    <component
      :is="game.replay"
      class="stage"
      :frame="replay.frames[index]"
      :previous="replay.frames[index - 1]"
      :seats="seats"
      :studied-seat="studiedSeat"
      :advice="studiedSeat === undefined ? undefined : shownFinding?.advice"
    />
    <ReplayFinding
      v-if="studiedSeat !== undefined"
      :replay="replay"
      :index="index"
      :table-id="tableId"
      :round="round"
      :seat="studiedSeat"
      @show="shownFinding = $event"
    />
    <footer><ReplayControls v-model="index" :last="replay.frames.length - 1" /></footer>
    <AppSheet v-model="showsProof" :title="$t('table.deal')">
      <ProofReport :check="check" :proof="replay.record.proof" :is-alarming="isAlarming" />
    </AppSheet>
    <AppSheet v-model="showsReview" :title="$t('table.review')" is-tall>
      <div class="spaced">
        <SeatChoice v-model="reviewedSeat" :seats="seats" />
        <RoundReview
          :game="replay.record.game"
          :house-rules="replay.frames[0]?.view.house_rules"
          :table-id="tableId"
          :round="round"
          :seat="reviewedSeat"
          @open="showFinding"
        />
      </div>
    </AppSheet>
  </main>
</template>

<style scoped>
.replay {
  position: fixed;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  overflow: hidden;
}

header {
  display: flex;
  align-items: center;
  padding: env(safe-area-inset-top) max(0.25rem, env(safe-area-inset-right)) 0
    max(0.125rem, env(safe-area-inset-left));
  color: var(--brass);
}

h1 {
  flex: 1;
  color: var(--brass-bright);
  font-size: 1.125rem;
}

.verdict {
  min-height: var(--touch);
  color: var(--on-felt);
  font-size: 0.8125rem;
}

.verdict span {
  display: block;
  padding: 0.1875rem 0.625rem 0.1875rem 0.375rem;
  border-radius: 1rem;
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass-line);
}

.alarming span {
  background: var(--cinnabar);
  color: var(--on-cinnabar);
  font-weight: 700;
}

footer {
  padding: 0.25rem max(0.25rem, 50vw - 24rem) calc(0.375rem + env(safe-area-inset-bottom));
  border-top: 2px solid var(--brass-dull);
  background: var(--wood);
}

/* So that the round's number is not pushed out. */
.large-type .verdict span {
  max-width: 7.25rem;
  padding: 0.125rem 0.5rem;
  line-height: 1;
}
</style>
