<script setup lang="ts">
import { Button as VanButton } from 'vant'
import type { Snapshot } from '@/shared/api/types'
import { useTableSession } from '@/game-kit/table/session'
import { nameInSentence } from '@/game-kit/seats/names'
import { useMenuPage } from '@/game-kit/table/menu-page'
import { mayQueue } from '@/game-kit/table/queue'
import { lostSeats } from '@/game-kit/table/roles'

defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
const page = useMenuPage()

function queue() {
  page.value = null
  void table.command('queue')
}

function ask(seat_index: number) {
  page.value = null
  void table.command('request-seat', { seat_index })
}
</script>

<template>
  <div class="spaced">
    <template v-if="mayQueue(snapshot)">
      <VanButton type="primary" @click="queue">{{ $t('evening.iAmNew') }}</VanButton>
      <p class="small-print newcomer">{{ $t('evening.ownPoints') }}</p>
    </template>
    <p>{{ $t(lostSeats(snapshot).length ? 'lostSeat.explanation' : 'lostSeat.none') }}</p>
    <VanButton v-for="index in lostSeats(snapshot)" :key="index" @click="ask(index)">
      {{ $t('lostSeat.iAm', { name: nameInSentence(snapshot.seats[index], index) }) }}
    </VanButton>
  </div>
</template>

<style scoped>
.newcomer {
  padding-bottom: 0.875rem;
  border-bottom: 1px solid var(--rule);
  text-align: center;
}
</style>
