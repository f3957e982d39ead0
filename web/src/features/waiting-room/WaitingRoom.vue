<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { clientOf } from '@/game-kit/registry'
import { exitOf } from '@/game-kit/table/exit'
import type { Snapshot } from '@/shared/api/types'
import ChatButton from '@/game-kit/remarks/ChatButton.vue'
import { useTableSession } from '@/game-kit/table/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import InvitePanel from './InvitePanel.vue'
import MoveDevice from '@/features/account/move/MoveDevice.vue'
import SettingsForm from '@/shared/settings/SettingsForm.vue'
import BotRequestPrompt from '@/features/table/BotRequestPrompt.vue'
import { useLiveWatchers } from '@/features/table/people/live-watchers'
import PeoplePage from '@/features/table/people/PeoplePage.vue'
import { personName } from '@/game-kit/seats/names'
import { tableName } from '@/game-kit/table/table-name'
import TableRules from '@/game-kit/table/TableRules.vue'
import TableTerms from '@/game-kit/table/TableTerms.vue'
import EditTable from './EditTable.vue'
import NextStep from './NextStep.vue'
import SeatChoices from './SeatChoices.vue'
import SeatRing from './SeatRing.vue'
import TableChanges from './TableChanges.vue'

const TITLES = {
  edit: 'editTable.title',
  invite: 'invite.title',
  move: 'move.title',
  people: 'table.people',
  rules: 'table.rules',
  settings: 'settings.title',
}

const props = defineProps<{ snapshot: Snapshot }>()
const { t } = useI18n()
const table = useTableSession()
const watchers = useLiveWatchers(() => props.snapshot)

const client = computed(() => clientOf(props.snapshot.game))
const notice = computed(() => client.value.tableNotice)

const peopleLabel = computed(() => {
  const { queue } = props.snapshot
  if (queue.length > 0) return t('people.inQueue', { n: queue.length })
  return watchers.value.length
    ? t('table.watchers', { n: watchers.value.length })
    : t('table.people')
})

/** A page by its name, or a seat by its index. */
const sheet = ref<keyof typeof TITLES | number>('invite')
const isOpen = ref(false)
/** Keys what must start afresh each time, such as the one-time link. */
const openings = ref(0)
const title = computed(() => {
  if (typeof sheet.value !== 'number') return t(TITLES[sheet.value])
  const user = props.snapshot.seats[sheet.value]?.user
  return user && !user.bot_level ? personName(user) : t('waiting.seat', { n: sheet.value + 1 })
})

function open(content: typeof sheet.value) {
  sheet.value = content
  isOpen.value = true
  openings.value++
}

const exit = computed(() => exitOf(props.snapshot, { path: '/lobby', label: 'lobby.title' }))

function chooseSeat(index: number) {
  if (table.isOwner) open(index)
  else void table.command('join', { seat_index: index })
}

// A tap meant for an empty seat must not remove the friend who has just taken it.
watch(
  () => props.snapshot.seats,
  (now, before) => {
    const index = sheet.value
    if (typeof index === 'number' && now[index]?.user?.id !== before[index]?.user?.id) {
      isOpen.value = false
    }
  },
)
</script>

<template>
  <main class="room felt" data-test="waiting-room">
    <header>
      <IconButton icon="back" :label="$t(exit.label)" @click="$router.push(exit.path)" />
      <h1 class="one-line" dir="auto">{{ tableName(snapshot) || $t('waiting.title') }}</h1>
      <IconButton icon="book" :label="$t('table.rules')" @click="open('rules')" />
      <IconButton icon="phone" :label="$t('move.title')" @click="open('move')" />
      <IconButton icon="settings" :label="$t('settings.open')" @click="open('settings')" />
    </header>
    <div class="about">
      <TableTerms :table="snapshot" />
      <div class="links">
        <button
          v-if="table.isOwner"
          type="button"
          class="felt-link"
          aria-haspopup="dialog"
          data-test="edit"
          @click="open('edit')"
        >
          <AppIcon name="pencil" />{{ $t('editTable.title') }}
        </button>
        <button
          type="button"
          class="felt-link"
          aria-haspopup="dialog"
          data-test="show-people"
          @click="open('people')"
        >
          <AppIcon name="people" />{{ peopleLabel }}
        </button>
      </div>
    </div>
    <div class="seating">
      <component :is="notice" v-if="notice" class="game-notice" :snapshot="snapshot" />
      <component
        :is="client.rulesSummary"
        v-if="client.rulesSummary"
        class="game-notice rules-summary"
        :house-rules="snapshot.house_rules"
      />
      <SeatRing :snapshot="snapshot" :viewer-is-owner="table.isOwner" @choose="chooseSeat" />
      <ChatButton class="chat" />
    </div>
    <NextStep
      class="next"
      data-keep-clear="if-room"
      :snapshot="snapshot"
      @invite="open('invite')"
    />
    <div class="bot-request"><BotRequestPrompt :snapshot="snapshot" /></div>
    <AppSheet v-model="isOpen" :title="title" :is-tall="sheet === 'rules' || sheet === 'edit'">
      <InvitePanel v-if="sheet === 'invite'" :snapshot="snapshot" />
      <MoveDevice v-else-if="sheet === 'move'" :key="openings" :table-id="snapshot.id" />
      <PeoplePage v-else-if="sheet === 'people'" :snapshot="snapshot" />
      <EditTable
        v-else-if="sheet === 'edit'"
        :key="`edit-${openings}`"
        :snapshot="snapshot"
        @done="isOpen = false"
      />
      <SettingsForm v-else-if="sheet === 'settings'" />
      <TableRules v-else-if="sheet === 'rules'" :snapshot="snapshot" />
      <SeatChoices v-else :snapshot="snapshot" :index="sheet" @done="isOpen = false" />
    </AppSheet>
    <TableChanges :snapshot="snapshot" />
  </main>
</template>

<style scoped>
.room {
  display: grid;
  grid-gap: 0.25rem;
  grid-template: 'header' auto 'terms' auto 'ring' 1fr 'next' auto / minmax(0, 28rem);
  justify-content: center;
  height: var(--screen-height);
  padding: calc(0.25rem + env(safe-area-inset-top)) 0.75rem
    calc(0.75rem + env(safe-area-inset-bottom));
  overflow: hidden auto;
}

.bot-request {
  position: fixed;
  z-index: 25;
  top: calc(0.25rem + env(safe-area-inset-top));
  right: 0.5rem;
  left: 0.5rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-width: 34rem;
  margin: 0 auto;
  pointer-events: none;
}

header {
  display: flex;
  grid-area: header;
  align-items: center;
}

header .icon-button {
  color: var(--brass);
}

h1 {
  flex: 1;
  font-size: 1.25rem;
  line-height: 1.5;
  text-align: left;
}

.about {
  grid-area: terms;
}

.links {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  margin: -0.25rem 0;
}

.felt-link {
  min-height: 40px;
  font-size: 0.9375rem;
}

.terms {
  justify-content: center;
  color: var(--on-felt-soft);
}

/* A deck's name can be long enough to push the next step off the screen. */
.terms :deep(li) {
  display: flex;
  align-items: center;
}

.terms :deep(li > span) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* A game's notice goes with the seats: on a phone's side, the other column has no room for it. */
.seating {
  display: grid;
  grid-area: ring;
  grid-template: '.' 1fr 'notice' auto 'seats' auto '.' 1fr / minmax(0, 1fr);
}

.game-notice {
  grid-area: notice;
}

.ring {
  grid-area: seats;
  padding: 0.25rem 0;
}

.room .chat {
  grid-area: 1 / 1 / -1;
  place-self: start end;
  width: 3rem;
  height: 3rem;
  margin-top: 0.5rem;
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass-line);
  color: var(--brass);
}

.game-notice ~ .chat {
  grid-area: seats;
}

.next {
  grid-area: next;
}

@media (orientation: portrait) {
  .ring {
    --row-gap: clamp(0.125em, var(--screen-height) * 0.12 - 74px, 2em);

    font-size: clamp(12px, min(4.4vw, var(--screen-height) * 0.055 - 19px), 1.25rem);
  }

  .rules-summary ~ .ring {
    --row-gap: clamp(0.125em, var(--screen-height) * 0.12 - 80px, 2em);

    font-size: clamp(12px, min(4.4vw, var(--screen-height) * 0.055 - 22px), 1.25rem);
  }
}

@media (orientation: landscape) and (min-width: 560px) {
  .room {
    grid-gap: 0.5rem 4vw;
    grid-template:
      'ring .' 1fr
      'ring header' auto
      'ring terms' auto
      'ring next' auto
      'ring .' 1fr / minmax(0, 23rem) minmax(0, 23rem);
  }

  /* The seats stay in sight when large type makes the other column scroll. */
  .seating {
    max-height: calc(var(--screen-height) - 1rem);
  }

  /* Its three rows of seats and its code must fit half the screen. */
  .ring {
    font-size: clamp(12px, min(2.15vw, var(--screen-height) * 0.04), 1rem + var(--larger));
  }
}

@media (orientation: landscape) and (max-height: 420px) {
  .room {
    grid-row-gap: 0.125rem;
  }
}

@media (min-width: 1100px) and (min-height: 640px) and (orientation: landscape) {
  .room {
    grid-template-columns: 34.5rem 25rem;
  }

  .ring {
    font-size: 1.5rem;
  }

  h1 {
    font-size: 1.625rem;
  }
}
</style>
