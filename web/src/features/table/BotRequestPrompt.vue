<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import { nameInSentence } from '@/game-kit/seats/names'
import { hasDealLeft } from '@/game-kit/table/queue'
import { useTableSession } from '@/game-kit/table/session'
import { seatForBot } from './bot-request'
import RequestCard from './RequestCard.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const { t } = useI18n()
const table = useTableSession()

const request = computed(() =>
  table.isOwner && hasDealLeft(props.snapshot)
    ? props.snapshot.bot_requests.find(({ seat_index }) => seat_index === null)
    : undefined,
)
const index = computed(() => seatForBot(props.snapshot))
const isOwnSeat = computed(() => index.value === props.snapshot.seat)

const text = computed(() => {
  const { seats, status } = props.snapshot
  if (index.value === undefined) return t('outsideBot.noSeat')
  const seat = seats[index.value]
  const place = isOwnSeat.value ? 'own' : seat?.user ? 'replaces' : 'empty'
  return t(status === 'waiting' ? 'outsideBot.now' : 'outsideBot.atNextDeal', {
    place: t(`outsideBot.places.${place}`, { name: nameInSentence(seat, index.value) }),
  })
})

function answer(user_id: string, accept: boolean) {
  void table.command('answer-bot-request', { user_id, accept, seat_index: index.value ?? null })
}
</script>

<template>
  <!-- Keyed by the seat too, so that a tap never agrees to what has only just changed. -->
  <RequestCard
    v-if="request"
    :key="`${request.user.id}/${index}`"
    :title="$t('outsideBot.asks', { name: nameInSentence(request, 0) })"
    :text="text"
    :pending="$t('outsideBot.pending')"
    :accept-label="$t(isOwnSeat ? 'outsideBot.giveOwn' : 'lostSeat.accept')"
    @answer="answer(request.user.id, $event)"
  />
</template>
