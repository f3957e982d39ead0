<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { clientOf } from '@/game-kit/registry'
import { personName } from '@/game-kit/seats/names'
import type { Circle } from '@/shared/api/types'
import { load, save } from '@/shared/platform/storage'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { ledgerPath } from '../api'
import ResultEntry from './ResultEntry.vue'
import SeatPicker from './SeatPicker.vue'

/** A game's calculator, with the circle's rules and members, whose results go into its ledger. */
const props = defineProps<{ circle: Circle }>()

const { id, table_setup: setup } = props.circle
/** The game of the calculator that sent a result here, if one did. */
const { scored } = useRoute().query
const game = String(scored ?? setup.game)
const calculator = clientOf(game).calculator

const seatsKey = `ledgerSeats.${id}`
const seatIds = ref(Object.values(load<string[]>(seatsKey, [])))
watch(seatIds, () => save(seatsKey, seatIds.value))
const seated = computed(() =>
  seatIds.value.map((userId) => props.circle.members.find(({ user }) => user.id === userId)?.user),
)
</script>

<template>
  <component
    :is="calculator.component"
    v-if="calculator"
    :back="`${ledgerPath(circle)}?period=evening`"
    :usual="game === setup.game ? setup : undefined"
    :seat-names="seated.map((user) => (user ? personName(user) : ''))"
    :scores-at-once="!!scored"
  >
    <template #seats="{ count }">
      <SeatPicker v-model="seatIds" :circle="circle" :count="count" />
    </template>
    <template #result="{ round, finish }">
      <ResultEntry
        v-model="seatIds"
        :circle="circle"
        :game="game"
        :round="round"
        @entered="finish"
      />
    </template>
  </component>
  <MessageLayout v-else :title="$t('common.notFound')" :text="$t('errors.not_found')" />
</template>
