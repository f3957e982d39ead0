<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/api/types'
import { clientOf } from '@/games'
import { useTable } from '@/stores/table'
import AppSheet from './AppSheet.vue'
import IconButton from './IconButton.vue'
import InvitePanel from './InvitePanel.vue'
import MoveDevice from './MoveDevice.vue'
import SettingsForm from './SettingsForm.vue'
import SwitchRow from './SwitchRow.vue'
import { tableName } from './table-name'
import TableRules from './table/TableRules.vue'
import TableTerms from './TableTerms.vue'
import NextStep from './waiting/NextStep.vue'
import SeatChoices from './waiting/SeatChoices.vue'
import SeatRing from './waiting/SeatRing.vue'

const TITLES = {
  invite: 'invite.title',
  move: 'move.title',
  rules: 'table.rules',
  settings: 'table.settings',
}

const props = defineProps<{ snapshot: Snapshot }>()
const { t } = useI18n()
const table = useTable()

/** A page by its name, or a seat by its index. */
const sheet = ref<keyof typeof TITLES | number>('invite')
const isOpen = ref(false)
/** Keys the one-time link, so that a spent one is not shown again. */
const openings = ref(0)
const title = computed(() =>
  typeof sheet.value === 'number'
    ? t('waiting.seat', { n: sheet.value + 1 })
    : t(TITLES[sheet.value]),
)

function open(content: typeof sheet.value) {
  sheet.value = content
  isOpen.value = true
  openings.value++
}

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
      <IconButton icon="back" :label="$t('lobby.title')" @click="$router.push('/lobby')" />
      <h1 class="one-line" dir="auto">{{ tableName(snapshot) || $t('waiting.title') }}</h1>
      <IconButton icon="book" :label="$t('table.rules')" @click="open('rules')" />
      <IconButton icon="phone" :label="$t('move.title')" @click="open('move')" />
      <IconButton icon="settings" :label="$t('home.settings')" @click="open('settings')" />
    </header>
    <TableTerms :table="snapshot" />
    <SeatRing :snapshot="snapshot" :viewer-is-owner="table.isOwner" @choose="chooseSeat" />
    <NextStep class="next" :snapshot="snapshot" @invite="open('invite')" />
    <AppSheet v-model="isOpen" :title="title" :is-tall="sheet === 'rules'">
      <InvitePanel v-if="sheet === 'invite'" :snapshot="snapshot" />
      <MoveDevice v-else-if="sheet === 'move'" :key="openings" :table-id="snapshot.id" />
      <SettingsForm v-else-if="sheet === 'settings'" />
      <div v-else-if="sheet === 'rules'" class="spaced">
        <SwitchRow
          v-if="table.isOwner && clientOf(snapshot.game).hasHints"
          :model-value="snapshot.hints"
          :label="$t(clientOf(snapshot.game).hintsLabel ?? 'create.hints')"
          @update:model-value="table.command('hints', { on: $event })"
        />
        <TableRules :snapshot="snapshot" />
      </div>
      <SeatChoices
        v-else
        :user="snapshot.seats[sheet]?.user ?? null"
        :index="sheet"
        @done="isOpen = false"
      />
    </AppSheet>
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

.terms {
  grid-area: terms;
  justify-content: center;
  color: var(--on-felt-soft);
}

.ring {
  grid-area: ring;
  align-self: center;
  padding: 0.25rem 0;
}

.next {
  grid-area: next;
}

@media (orientation: portrait) {
  .ring {
    --row-gap: clamp(0.125em, var(--screen-height) * 0.12 - 74px, 2em);

    font-size: clamp(12px, min(4.4vw, var(--screen-height) * 0.055 - 19px), 1.25rem);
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
