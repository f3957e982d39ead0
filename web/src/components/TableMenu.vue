<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import type { Snapshot } from '@/api/types'
import { useTable } from '@/stores/table'
import AppSheet from './AppSheet.vue'
import InvitePanel from './InvitePanel.vue'
import MoveDevice from './MoveDevice.vue'
import RoundReview from './records/RoundReview.vue'
import SettingsForm from './SettingsForm.vue'
import ClockChoice from './table/ClockChoice.vue'
import DealSeal from './table/DealSeal.vue'
import MenuTiles from './table/MenuTiles.vue'
import { useMenuPage, type MenuPage } from './table/pages'
import PhrasePicker from './table/PhrasePicker.vue'
import SeatClaim from './table/SeatClaim.vue'
import StandingsPage from './table/StandingsPage.vue'
import TableRules from './table/TableRules.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const requested = useMenuPage()
const table = useTable()

/** Lags behind `requested`, so that the sheet keeps its content while it slides away. */
const page = ref<MenuPage>('menu')
watch(requested, (next) => (page.value = next ?? page.value), { immediate: true })

/** The round that had just ended when its review was asked for: the next may be dealt meanwhile. */
const reviewedRound = ref(0)
watch(requested, (next) => {
  if (next === 'review') reviewedRound.value = props.snapshot.round_number
})

const isOpen = computed({
  get: () => requested.value !== null,
  set: () => (requested.value = null),
})

async function confirm(command: 'leave' | 'end') {
  const reply = await table.command(command)
  requested.value = reply?.status === 'finished' ? 'standings' : null
}

// The offer of a rematch is on that page.
watch(
  () => props.snapshot.rematch_id,
  () => (requested.value ??= 'standings'),
)
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t(`table.${page}`)">
    <TableRules v-if="page === 'rules'" :snapshot="snapshot" />
    <RoundReview
      v-else-if="page === 'review'"
      :game="snapshot.game"
      :table-id="snapshot.id"
      :round="reviewedRound"
      :seat="snapshot.seat ?? 0"
    />
    <SettingsForm v-else-if="page === 'settings'" />
    <StandingsPage v-else-if="page === 'standings' || page === 'totals'" :snapshot="snapshot" />
    <PhrasePicker v-else-if="page === 'chat'" :may-speak="snapshot.seat !== null" />
    <DealSeal v-else-if="page === 'deal'" :snapshot="snapshot" />
    <ClockChoice v-else-if="page === 'clock'" :seconds="snapshot.turn_seconds" />
    <InvitePanel v-else-if="page === 'invite'" :snapshot="snapshot" />
    <MoveDevice v-else-if="page === 'move'" :table-id="snapshot.id" />
    <SeatClaim v-else-if="page === 'claim'" :snapshot="snapshot" />
    <div v-else-if="page === 'leave' || page === 'end'" class="spaced">
      <p>{{ $t(`table.${page}Warning`) }}</p>
      <VanButton type="primary" @click="confirm(page)">{{ $t(`table.${page}Now`) }}</VanButton>
      <VanButton @click="requested = null">{{ $t('table.keepPlaying') }}</VanButton>
    </div>
    <MenuTiles v-else :snapshot="snapshot" />
  </AppSheet>
</template>
