<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import TurnClock from '@/game-kit/seats/TurnClock.vue'
import { useTableSession } from '@/game-kit/table/session'
import type { Action, Phrase, Snapshot } from '@/shared/api/types'
import { closeOnBack } from '@/shared/platform/sheet-history'
import IconButton from '@/shared/ui/IconButton.vue'
import type { Message } from '../api'
import type { Room } from '../room'
import TalkRoom from '../TalkRoom.vue'
import CallLink from './CallLink.vue'
import PhrasePicker from './PhrasePicker.vue'
import TalkOptions from './TalkOptions.vue'
import { isInPanel, usePlacement } from './usePlacement'

/** Under these sizes in pixels, the panel does without the named part. */
const NEEDED = { header: 104, log: 140, extras: 290, labels: 290 }

/** It is no modal sheet: the hand and the buttons beside it still work. */
const props = defineProps<{ snapshot: Snapshot; room: Room; latestPhrase: string }>()
const isOpen = defineModel<boolean>({ required: true })
const table = useTableSession()
const panel = useTemplateRef('panel')
const talk = useTemplateRef('talk')
const box = usePlacement(panel)
const page = ref<'phrases' | 'options' | null>(null)

const height = computed(() => box.value?.height ?? Infinity)
const maySayPhrases = computed(() => props.snapshot.seat !== null && !props.room.amMuted)
const isApart = computed(() => {
  const { seat, status, spectators_may_talk } = props.snapshot
  return seat === null && status === 'playing' && !spectators_may_talk
})
/** A lone pass makes itself. */
const isMyTurn = computed(() => {
  const view = props.snapshot.view as { legal_actions?: Action[] } | null
  return !table.interruption && view?.legal_actions?.some((each) => each.action_type !== 'pass')
})

function markOf({ for_spectators, user }: Message) {
  const { seats, former_players, status } = props.snapshot
  const seat = seats.findIndex((each) => each.user?.id === user.id)
  const hasPlayed = seat >= 0 || former_players.some((each) => each.user.id === user.id)
  const wasWatching = for_spectators || (status !== 'waiting' && !hasPlayed)
  return { ...(seat >= 0 && { glaze: seat }), ...(wasWatching && { tag: 'talk.spectator' }) }
}

const close = () => (isOpen.value = false)
const toggle = (name: typeof page.value) => (page.value = page.value === name ? null : name)

function say(phrase: Phrase) {
  close()
  void table.command('say', { phrase })
}

closeOnBack(isOpen)
// A tap on the table does what it always does, and puts the talk away.
useEventListener(
  'click',
  ({ target }) => {
    const isOnTable = target instanceof Element && target.closest('main')
    if (isOnTable && !target.closest('[data-opens-talk]') && !talk.value?.isRecording) close()
  },
  { capture: true },
)

const opener = document.activeElement as HTMLElement | null
onMounted(() => panel.value?.focus({ preventScroll: true }))
onBeforeUnmount(() => isInPanel(document.activeElement) && opener?.focus())
</script>

<template>
  <div
    ref="panel"
    class="panel paper"
    :class="{
      low: height < NEEDED.extras,
      narrow: box && box.width < NEEDED.labels,
      urgent: isMyTurn,
    }"
    :style="
      box && {
        left: `${box.left}px`,
        top: `${box.top}px`,
        width: `${box.width}px`,
        height: `${box.height}px`,
      }
    "
    role="dialog"
    tabindex="-1"
    :aria-label="$t('talk.title')"
    data-talk-panel
    data-test="talk"
    @keydown.esc="$event.isComposing || close()"
  >
    <div v-if="height >= NEEDED.header" class="heading">
      <TurnClock v-if="isMyTurn && snapshot.clock" :clock="snapshot.clock" />
      <h2 class="one-line">{{ $t(isMyTurn ? 'talk.yourTurn' : 'talk.title') }}</h2>
      <IconButton
        v-if="maySayPhrases"
        icon="smile"
        :label="$t('talk.phrases')"
        :disabled="talk?.isRecording"
        :aria-pressed="page === 'phrases'"
        @click="toggle('phrases')"
      />
      <IconButton
        icon="settings"
        :label="$t('talk.options')"
        :disabled="talk?.isRecording"
        :aria-pressed="page === 'options'"
        @click="toggle('options')"
      />
      <IconButton icon="close" :label="$t('common.close')" @click="close" />
    </div>
    <CallLink
      v-if="snapshot.call_url && (height >= NEEDED.extras || page === 'options')"
      :url="snapshot.call_url"
    />
    <div v-if="page" class="page">
      <PhrasePicker v-if="page === 'phrases'" @say="say" />
      <TalkOptions v-else :snapshot="snapshot" />
    </div>
    <TalkRoom
      v-else
      ref="talk"
      :room="room"
      :people="snapshot.seats.flatMap(({ user }) => user ?? [])"
      :immune-ids="[snapshot.owner_id]"
      :mark-of="markOf"
      :hides-log="height < NEEDED.log"
    >
      <template #last>
        <p v-if="latestPhrase" class="passing small-print">{{ latestPhrase }}</p>
      </template>
      <template v-if="height >= NEEDED.extras" #default>
        <PhrasePicker v-if="maySayPhrases" is-strip @say="say" />
        <p v-else-if="isApart" class="apart">{{ $t('talk.apart') }}</p>
      </template>
    </TalkRoom>
  </div>
</template>

<style scoped>
/* Above a settlement, and below a request for a seat and every sheet. */
.panel {
  --safe-top: env(safe-area-inset-top);
  --safe-right: env(safe-area-inset-right);
  --safe-left: env(safe-area-inset-left);

  position: fixed;
  z-index: 24;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  overflow: hidden;
  border-radius: 1rem;
  box-shadow:
    0 0 0 1px var(--brass-dull),
    0 0.25rem 1rem rgba(0, 0, 0, 0.45);
  animation: appear 0.15s;
}

.low {
  --field-height: 44px;
}

.narrow {
  --label-display: none;
}

.heading {
  display: flex;
  flex: none;
  align-items: center;
  padding: 0.125rem 0.125rem 0.125rem 0.875rem;
  border-bottom: 1px solid var(--rule);
}

.narrow .heading {
  padding-left: 0.5rem;
}

.urgent .heading {
  --focus: var(--on-brass);

  background: var(--brass-plate);
  color: var(--on-brass);
}

.heading .clock {
  --larger: 0px;

  flex: none;
  width: 2rem;
  height: 2rem;
  box-shadow: 0 0 0 1.5px var(--on-brass);
  font-size: 0.9375rem;
  margin: 0 0.375rem 0 -0.375rem;
}

h2 {
  flex: 1;
  font-size: 1.125rem;
  line-height: 1.5;
}

.narrow h2 {
  font-size: 0.875rem;
}

[aria-pressed='true'] {
  background: rgba(128, 128, 128, 0.25);
}

.page {
  flex: 1;
  min-height: 0;
  padding: 0.625rem;
  overflow-y: auto;
}

.passing {
  margin-top: 0.5rem;
  text-align: center;
  overflow-wrap: break-word;
}

.apart {
  padding: 0.375rem 0.75rem 0;
  color: var(--ink-soft);
  font-size: 0.8125rem;
}
</style>
