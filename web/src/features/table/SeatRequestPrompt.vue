<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { useTableSession } from '@/game-kit/table/session'
import { nameInSentence } from '@/game-kit/seats/names'
import { isAskedAbout } from '@/game-kit/table/roles'
import RequestCard from './RequestCard.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
const session = useSession()

const request = computed(() =>
  props.snapshot.seat_requests.find((each) => isAskedAbout(each, props.snapshot, session.user?.id)),
)

const names = computed(() => {
  const index = request.value?.seat_index ?? 0
  return {
    asker: nameInSentence(request.value, index),
    name: nameInSentence(props.snapshot.seats[index], index),
  }
})

const warning = computed(() => {
  if (request.value?.approved_by.length) return 'second'
  return request.value?.seat_index === props.snapshot.kept_seat ? 'own' : 'first'
})

function answer(user_id: string, accept: boolean) {
  void table.command('answer-seat-request', { user_id, accept })
}
</script>

<template>
  <RequestCard
    v-if="request"
    :key="request.user.id"
    :title="$t('lostSeat.asks', names)"
    :text="$t(`lostSeat.warnings.${warning}`)"
    :pending="$t('lostSeat.pending')"
    :accept-label="$t('lostSeat.accept')"
    @answer="answer(request.user.id, $event)"
  />
</template>
