<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import type { TableOptions } from '@/game-kit/contract'
import { installedGame } from '@/game-kit/catalogue'
import { seatsInWords } from './seat-counts'

const props = defineProps<{ game: string }>()
const emit = defineEmits<{ change: [options: TableOptions] }>()

const about = computed(() => installedGame(props.game))
const seats = ref(String(about.value?.default_seats))

watchEffect(() => emit('change', { seats: Number(seats.value) }))
</script>

<template>
  <div v-if="about" class="spaced">
    <ChoiceRow
      v-if="about.seats.length > 1"
      v-model="seats"
      :label="$t('generic.seats')"
      :choices="about.seats.map(String)"
      :describe="(count) => count"
    />
    <p v-else class="small-print">{{ seatsInWords(about.seats) }}</p>
  </div>
</template>

<style scoped>
p {
  text-align: center;
}
</style>
