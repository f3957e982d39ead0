<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import TableTerms from '@/game-kit/table/TableTerms.vue'
import type { Routes } from '@/shared/api/routes'
import type { Circle, Wire } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useNotice } from '@/shared/ui/notice'
import { circleRoute } from '../api'
import { clockOf, rulesOf } from '../manage/table-setup'
import { looksAfter } from '../members'
import { nextStep } from './next-step'

/** Until `open` comes, the button still works: the server starts a table or finds one. */
const props = defineProps<{ circle: Circle; open: Wire['OpenTables'] | null }>()
defineEmits<{ ask: [task: 'call' | 'invite' | 'setup'] }>()
const router = useRouter()
const session = useSession()
const notice = useNotice()

const step = computed(() =>
  nextStep(props.open?.tables ?? [], props.open?.playing_ids ?? [], session.user?.id),
)
const isAlone = computed(() => props.circle.members.filter((each) => each.has_phone).length < 2)

const terms = computed(() => {
  const setup = props.circle.table_setup
  return { ...setup, rules: rulesOf(setup), turn_seconds: clockOf(setup) }
})

const { run: goTo, isRunning } = useTask((find: (routes: Routes) => Promise<{ id: string }>) =>
  notice.attempt(async () => router.push(`/t/${(await session.call(find)).id}`)),
)

function play() {
  const next = step.value
  if (next.kind === 'late') return goTo(({ command }) => command(next.tableId, 'queue'))
  if ('tableId' in next) return router.push(`/t/${next.tableId}`)
  return goTo(({ post }) => post(circleRoute(props.circle.id, 'play')))
}

function startAnother() {
  const { id, name, table_setup } = props.circle
  // The server takes the link to the video call from the circle.
  const table = { ...table_setup, call_url: undefined, name, circle_id: id }
  return goTo((routes) => routes.createTable(table))
}
</script>

<template>
  <section class="paper paper-card spaced" :aria-label="$t('circle.play.label')">
    <VanButton
      class="play"
      type="primary"
      :loading="isRunning"
      :loading-text="$t('connection.opening')"
      data-test="play"
      @click="play"
    >
      {{ $t(`circle.play.${step.kind}`) }}
    </VanButton>
    <button
      v-if="step.kind !== 'start'"
      type="button"
      class="text-button aside"
      @click="startAnother"
    >
      {{ $t('circle.play.another') }}
    </button>
    <div v-else class="setup aside">
      <TableTerms :table="terms" />
      <button
        v-if="looksAfter(circle)"
        type="button"
        class="text-button"
        :aria-label="$t('circle.play.changeSetup')"
        @click="$emit('ask', 'setup')"
      >
        {{ $t('circle.change') }}
      </button>
    </div>
    <p v-if="isAlone" class="caution">{{ $t('circle.play.alone') }}</p>
    <div class="side-by-side">
      <VanButton v-if="!isAlone" data-test="call" @click="$emit('ask', 'call')">
        <AppIcon name="bell" />{{ $t('circle.tasks.call') }}
      </VanButton>
      <VanButton data-test="invite" @click="$emit('ask', 'invite')">
        <AppIcon name="qr" />{{ $t('circle.tasks.invite') }}
      </VanButton>
    </div>
  </section>
</template>

<style scoped>
.play {
  min-height: 4rem;
  font-size: 1.5rem;
}

.aside {
  min-height: var(--touch);
  margin: -0.25rem 0;
}

.setup {
  display: flex;
  align-items: center;
}

.setup .text-button {
  flex: none;
  min-width: var(--touch);
  margin-left: 0.5rem;
  font-size: 0.9375rem;
}

.terms {
  flex: 1;
  min-width: 0;
  color: var(--ink-soft);
}

.side-by-side .van-button {
  padding: 0.25rem;
}
</style>
