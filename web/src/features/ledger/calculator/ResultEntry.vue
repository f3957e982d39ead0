<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ScoredRound } from '@/game-kit/contract'
import type { Circle } from '@/shared/api/types'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import { enterRound } from '../entry/enter-round'
import SeatPicker from './SeatPicker.vue'

const props = defineProps<{ circle: Circle; game: string; round: ScoredRound }>()
const emit = defineEmits<{ entered: [] }>()
const seatIds = defineModel<string[]>({ required: true })

const isMember = (id?: string) => props.circle.members.some(({ user }) => user.id === id)
const hasEmptySeat = computed(() => props.round.seats.some((_, n) => !isMember(seatIds.value[n])))
/** Once everyone has a seat, a result takes one tap. */
const isChoosing = ref(hasEmptySeat.value)
const wasRefused = ref(false)

async function enter() {
  wasRefused.value = hasEmptySeat.value
  isChoosing.value ||= hasEmptySeat.value
  if (hasEmptySeat.value) return
  const { config, seats } = props.round
  const scores = seats.map((score, seat) => ({ ...score, user_id: seatIds.value[seat] ?? '' }))
  if (await enterRound(props.circle.id, { game: props.game, config, scores })) emit('entered')
}
</script>

<template>
  <div class="result-entry spaced">
    <SeatPicker
      v-if="isChoosing"
      v-model="seatIds"
      :circle="circle"
      :count="round.seats.length"
      :scores="round.seats"
    />
    <ActionForm :label="$t('ledger.entry.save')" :action="enter">
      <p v-if="wasRefused && hasEmptySeat" class="caution" role="alert">
        {{ $t('ledger.seats.missing') }}
      </p>
      <p v-else class="small-print">
        <bdi>{{ circle.name }}</bdi> · <bdi>{{ round.rulesName }}</bdi>
      </p>
    </ActionForm>
    <button v-if="!isChoosing" type="button" class="text-button" @click="isChoosing = true">
      {{ $t('ledger.entry.choose') }}
    </button>
  </div>
</template>

<style scoped>
.result-entry {
  padding: 0.75rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--paper-sunk);
  overflow-wrap: break-word;
}
</style>
