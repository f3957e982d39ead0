<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { exitOf } from '@/game-kit/table/exit'
import { houseRulesOf } from '@/game-kit/table/house-rules'
import type { Snapshot } from '@/shared/api/types'
import { useTableSession } from '@/game-kit/table/session'
import AppSheet from '@/shared/ui/AppSheet.vue'
import InvitePanel from '@/features/waiting-room/InvitePanel.vue'
import MoveDevice from '@/features/account/move/MoveDevice.vue'
import RoundReview from '@/features/records/replay/RoundReview.vue'
import SettingsForm from '@/shared/settings/SettingsForm.vue'
import PaceChoice from '../pace/PaceChoice.vue'
import PeoplePage from '../people/PeoplePage.vue'
import DealCommitment from './DealCommitment.vue'
import MenuTiles from './MenuTiles.vue'
import { useMenuPage, type MenuPage } from '@/game-kit/table/menu-page'
import PutAway from './PutAway.vue'
import RecentMoves from './RecentMoves.vue'
import SeatClaim from './SeatClaim.vue'
import StandingsPage from './StandingsPage.vue'
import TableRules from '@/game-kit/table/TableRules.vue'
import TableOptions from './TableOptions.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const requested = useMenuPage()
const table = useTableSession()
const router = useRouter()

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
  const hasLeftCircleTable = command === 'leave' && reply?.status === 'playing' && reply.circle_id
  if (hasLeftCircleTable) await router.push(exitOf(reply).path)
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
      :house-rules="houseRulesOf(snapshot)"
      :table-id="snapshot.id"
      :round="reviewedRound"
      :seat="snapshot.seat ?? 0"
    />
    <SettingsForm v-else-if="page === 'settings'" />
    <StandingsPage v-else-if="page === 'standings' || page === 'totals'" :snapshot="snapshot" />
    <DealCommitment v-else-if="page === 'deal'" :snapshot="snapshot" />
    <TableOptions v-else-if="page === 'options'" :snapshot="snapshot" />
    <PaceChoice v-else-if="page === 'pace'" :snapshot="snapshot" />
    <RecentMoves v-else-if="page === 'moves'" :snapshot="snapshot" />
    <PeoplePage v-else-if="page === 'people'" :snapshot="snapshot" />
    <InvitePanel v-else-if="page === 'invite'" :snapshot="snapshot" />
    <MoveDevice v-else-if="page === 'move'" :table-id="snapshot.id" />
    <PutAway v-else-if="page === 'putAway'" :snapshot="snapshot" />
    <SeatClaim v-else-if="page === 'claim'" :snapshot="snapshot" />
    <div v-else-if="page === 'leave' || page === 'end'" class="spaced">
      <p>{{ $t(`table.${page}Warning`) }}</p>
      <VanButton type="primary" @click="confirm(page)">{{ $t(`table.${page}Now`) }}</VanButton>
      <VanButton @click="requested = null">{{ $t('table.keepPlaying') }}</VanButton>
    </div>
    <MenuTiles v-else :snapshot="snapshot" />
  </AppSheet>
</template>
