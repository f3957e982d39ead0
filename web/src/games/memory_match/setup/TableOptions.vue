<script setup lang="ts">
import { watchEffect } from 'vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import type { TableOptions } from '@/game-kit/contract'
import { persisted } from '@/shared/platform/storage'
import BoardChoices from './BoardChoices.vue'
import { useChoices } from './choices'
import FacePicker from './FacePicker.vue'

const SEATS = ['2', '3', '4'] as const

const emit = defineEmits<{ change: [options: TableOptions] }>()
const choices = useChoices()
const seats = persisted('memory.seats', '2', SEATS)

watchEffect(() => {
  const count = Number(seats.value)
  const name = choices.deck && { rules_name: choices.deck.name }
  emit('change', { seats: count, config: choices.configFor(count), ...name })
})
</script>

<template>
  <div class="spaced">
    <ChoiceRow
      v-model="seats"
      :label="$t('memory_match.setup.seats')"
      :choices="SEATS"
      :describe="(n) => $t('memory_match.setup.players', { n })"
    />
    <FacePicker />
    <BoardChoices :seats="Number(seats)" />
  </div>
</template>
