<script setup lang="ts">
import { computed } from 'vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'

const USUAL = [4, 8, 16]
const NO_LIMIT = 'open'

/** During play, `fewest` makes the round in hand, or the one about to be dealt, the last. */
const props = defineProps<{ fewest?: number }>()
const rounds = defineModel<number | null>({ required: true })

const first = rounds.value

const choices = computed(() => {
  const fewest = props.fewest ?? 1
  const later = fewest < Math.max(...USUAL) ? USUAL : [fewest + 4, fewest + 8]
  const counts = [props.fewest, first, rounds.value, ...later].flatMap((n) =>
    n && n >= fewest ? [n] : [],
  )
  return [...[...new Set(counts)].sort((a, b) => a - b).map(String), NO_LIMIT]
})
</script>

<template>
  <ChoiceRow
    :model-value="String(rounds ?? NO_LIMIT)"
    :label="$t('setup.length')"
    :choices="choices"
    :describe="(choice) => (choice === NO_LIMIT ? $t('setup.lengths.open') : choice)"
    @update:model-value="rounds = $event === NO_LIMIT ? null : Number($event)"
  />
</template>
