<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat, Snapshot, User } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import { hasDealLeft, queueStageOf } from '@/game-kit/table/queue'
import { isPerson } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'
import { useWatchers } from '@/game-kit/table/watchers'
import PersonRow from './PersonRow.vue'
import PlayerActions from './PlayerActions.vue'
import TableAccess from './TableAccess.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const { t } = useI18n()
const table = useTableSession()
const session = useSession()
const watchers = useWatchers()

/** Whose actions are shown. By id, so that they never pass to whoever takes a seat next. */
const openId = ref<string | null>(null)
const toggle = ({ id }: User) => (openId.value = openId.value === id ? null : id)

const isManaging = computed(() => table.isOwner && props.snapshot.status !== 'finished')

function notesOn({ id }: User, ...others: (string | false | null)[]): string[] {
  const own = [
    id === session.user?.id && t('table.you'),
    id === props.snapshot.owner_id && t('waiting.owner'),
  ]
  return [...own, ...others].filter((note): note is string => !!note)
}

function stateOf({ user, left, connected, autoplay }: Seat) {
  if (user?.bot_level) return t('people.bot', { level: t(`bots.levels.${user.bot_level}`) })
  if (left) return t('presence.left')
  if (!connected) return t('presence.away')
  return autoplay ? t('table.autoplay') : !!user?.is_bot && t('bots.outside.tag')
}

const players = computed(() =>
  props.snapshot.seats.flatMap((seat, index) => {
    const { user, extra_seconds: n } = seat
    if (!user) return []
    return [
      { seat, user, index, notes: notesOn(user, stateOf(seat), n > 0 && t('people.extra', { n })) },
    ]
  }),
)

function notesOnWaiter(user: User) {
  const { snapshot } = props
  const isNext = hasDealLeft(snapshot) && queueStageOf(snapshot, user.id) !== 'inLine'
  const isHere = watchers.value.some(({ id }) => id === user.id)
  return notesOn(user, isHere ? isNext && t('people.nextDeal') : t('presence.away'))
}

const unseated = computed(() => {
  const waiting = props.snapshot.queue.map(({ user }) => user)
  const watching = watchers.value.filter((user) => !waiting.some(({ id }) => id === user.id))
  return {
    waiting: waiting.map((user) => ({ user, notes: notesOnWaiter(user) })),
    watching: watching.map((user) => ({ user, notes: notesOn(user) })),
  }
})
</script>

<template>
  <div class="people spaced" data-test="people">
    <p v-if="isManaging" class="small-print">{{ $t('people.tapOne') }}</p>
    <ul class="spaced" :aria-label="$t('people.playing')">
      <PersonRow
        v-for="{ seat, ...row } in players"
        :key="row.user.id"
        v-bind="row"
        :has-actions="isManaging && !row.user.bot_level && !seat.left"
        :is-open="openId === row.user.id"
        @toggle="toggle(row.user)"
      >
        <PlayerActions v-if="isPerson(seat)" :snapshot="snapshot" :seat="seat" :index="row.index" />
        <template v-else>
          <VanButton @click="table.command('remove-bot', { seat_index: row.index })">
            {{ $t('waiting.removeBot') }}
          </VanButton>
          <p class="small-print">{{ $t('outsideBot.means') }}</p>
        </template>
      </PersonRow>
    </ul>

    <template v-for="(rows, group) in unseated" :key="group">
      <template v-if="rows.length">
        <h3>{{ $t(`people.${group}`) }}</h3>
        <ul class="spaced" :data-test="group">
          <PersonRow
            v-for="row in rows"
            :key="row.user.id"
            v-bind="row"
            :index="row.user.id.charCodeAt(0)"
            :has-actions="table.isOwner && row.user.id !== snapshot.owner_id"
            :is-open="openId === row.user.id"
            @toggle="toggle(row.user)"
          >
            <VanButton @click="table.command('remove-watcher', { user_id: row.user.id })">
              {{ $t('waiting.removePerson') }}
            </VanButton>
            <p class="small-print">{{ $t('people.removeMeans') }}</p>
          </PersonRow>
        </ul>
      </template>
    </template>
    <p v-if="watchers.length === 0" class="small-print">{{ $t('people.noWatchers') }}</p>

    <section v-if="snapshot.seats.length > 1 && (isManaging || snapshot.rotates)">
      <SwitchRow
        v-if="isManaging"
        :model-value="snapshot.rotates"
        :label="$t('people.takeTurns')"
        @update:model-value="table.command('rotation', { on: $event })"
      />
      <p class="small-print">{{ $t('people.takeTurnsMeans') }}</p>
    </section>
    <section v-if="isManaging"><TableAccess :snapshot="snapshot" /></section>
  </div>
</template>

<style scoped>
ul.spaced {
  grid-gap: 0.3125rem;
  list-style: none;
}

h3 {
  margin-top: 0.375rem;
  font-size: 1.125rem;
}

section {
  padding-top: 0.375rem;
  border-top: 1px solid var(--rule);
}

.people :deep(.switch-row) {
  width: 100%;
  color: var(--ink);
  font-size: 1.0625rem;
  font-weight: 600;
}
</style>
