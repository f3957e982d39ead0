<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { exitOf } from '@/game-kit/table/exit'
import type { Snapshot } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { queueStageOf } from '@/game-kit/table/queue'
import { ownSeat } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'

const props = defineProps<{ snapshot: Snapshot }>()
const emit = defineEmits<{ invite: [] }>()
const router = useRouter()
const table = useTableSession()
const session = useSession()

const underWay = new Set<unknown>()
const hasRoom = computed(() => props.snapshot.seats.some((seat) => !seat.user))

/** It was not the player who took their readiness back, so the owner has changed the table. */
const isAskedAgain = ref(false)
watch(
  () => props.snapshot,
  (now, before) => {
    if (ownSeat(now)?.ready || now.seat !== before.seat) isAskedAgain.value = false
    else if (ownSeat(before)?.ready) isAskedAgain.value = underWay.size === 0
  },
  { flush: 'sync' },
)

const stage = computed(() => {
  const { seat, seats } = props.snapshot
  // An owner who has given their seat to a bot still starts the table.
  if (seat === null && !table.isOwner) {
    if (hasRoom.value) return 'standing'
    const queued = queueStageOf(props.snapshot, session.user?.id)
    return queued ? (queued === 'inLine' ? 'inLine' : 'queued') : 'full'
  }
  if (!table.isOwner)
    return ownSeat(props.snapshot)?.ready ? 'ready' : isAskedAgain.value ? 'changed' : 'seated'
  if (hasRoom.value) return 'gathering'
  return seats.every(({ ready }, index) => ready || index === seat) ? 'complete' : 'unready'
})

/** A double tap counts once. */
async function once(work: () => unknown) {
  if (underWay.has(work)) return
  underWay.add(work)
  await work()
  underWay.delete(work)
}

async function fillWithBots() {
  for (const [seat_index, { user }] of props.snapshot.seats.entries()) {
    if (!user) await table.command('add-bot', { seat_index, level: 'normal' })
  }
}

const exit = computed(() => exitOf(props.snapshot, { path: '/lobby', label: 'gate.otherTables' }))

async function leave() {
  await table.command('leave')
  if (table.snapshot?.seat === null) await router.push(exit.value.path)
}

const start = { label: 'waiting.start', run: () => table.command('start') }
const getReady = { label: 'waiting.ready', run: () => table.command('ready') }
const stopWaiting = {
  label: 'interruptions.remedies.waiting',
  run: () => table.command('queue', { on: false }),
}
const steps = {
  standing: { label: 'waiting.sit', run: () => table.command('join') },
  full: { label: 'waiting.queue', run: () => table.command('queue') },
  queued: stopWaiting,
  inLine: stopWaiting,
  seated: getReady,
  changed: getReady,
  ready: { label: 'waiting.unready', run: () => table.command('ready', { ready: false }) },
  gathering: { label: 'invite.title', run: () => emit('invite') },
  unready: start,
  complete: start,
}
const step = computed(() => steps[stage.value])
</script>

<template>
  <section class="paper paper-card spaced">
    <p role="status" class="advice">
      {{ $t(`waiting.advice.${stage}`) }}
    </p>
    <!-- One button for every stage, so that the keyboard's focus stays on it. -->
    <VanButton
      :type="stage === 'ready' || step === stopWaiting ? 'default' : 'primary'"
      :disabled="stage === 'unready'"
      data-test="next-step"
      @click="once(step.run)"
    >
      {{ $t(step.label) }}
    </VanButton>
    <div class="side-by-side">
      <VanButton v-if="stage === 'gathering'" @click="once(fillWithBots)">
        {{ $t('waiting.fill') }}
      </VanButton>
      <VanButton v-else @click="emit('invite')">{{ $t('invite.title') }}</VanButton>
      <VanButton v-if="snapshot.seat === null" :to="exit.path">{{ $t(exit.label) }}</VanButton>
      <VanButton v-else @click="once(leave)">{{ $t('waiting.leave') }}</VanButton>
    </div>
  </section>
</template>

<style scoped>
section {
  grid-gap: 0.5rem;
}

.advice {
  display: grid;
  align-content: center;
  min-height: 2.8em;
  text-align: center;
}

.side-by-side .van-button {
  min-height: max(40px, 2.75rem);
  padding: 0.25rem 0.5rem;
}
</style>
