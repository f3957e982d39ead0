<script setup lang="ts">
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import { seatName, type SeatOccupant } from '@/game-kit/seats/names'

defineProps<{ seats: SeatOccupant[] }>()
const seat = defineModel<number>({ required: true })
</script>

<template>
  <ChoiceRow
    v-slot="{ choice }"
    class="seat-choice"
    :model-value="String(seat)"
    :label="$t('table.player')"
    :choices="Object.keys(seats)"
    :describe="() => ''"
    @update:model-value="seat = Number($event)"
  >
    <bdi class="one-line">{{ seatName(seats[Number(choice)], Number(choice)) }}</bdi>
  </ChoiceRow>
</template>

<style scoped>
.seat-choice {
  --label-width: 100%;
}

.seat-choice :deep(label) {
  min-width: 0;
}

bdi {
  max-width: 100%;
}
</style>
