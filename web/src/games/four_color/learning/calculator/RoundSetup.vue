<script setup lang="ts">
import { Button as VanButton } from 'vant'
import ChoiceRow from '@/components/ChoiceRow.vue'
import { useHouseRules } from '../../house_rules/shelf'
import type { RuleSet } from '../../types'
import type { Sheet } from './sheet'

const props = defineProps<{ sheet: Sheet; ruleSets: RuleSet[]; seatCounts: number[] }>()
const emit = defineEmits<{ change: [fields: Partial<Sheet>]; clear: [] }>()

const DRAWN = 'drawn'
const shelf = useHouseRules()

function useSaved(name: string) {
  const house = shelf.saved.find((each) => each.name === name)
  if (house) emit('change', { rules: house.config.rules, house })
}

function rename(seat: number, event: Event) {
  const name = (event.target as HTMLInputElement).value
  const hands = props.sheet.hands.map((hand, index) => (index === seat ? { ...hand, name } : hand))
  emit('change', { hands })
}
</script>

<template>
  <div class="spaced">
    <ChoiceRow
      :model-value="sheet.house ? '' : sheet.rules"
      :label="$t('learning.calculator.rules')"
      :choices="ruleSets.map(({ rules }) => rules.name)"
      :describe="(name) => $t(`four_color.sets.${name}.name`)"
      @update:model-value="$emit('change', { rules: $event, house: null })"
    />
    <ChoiceRow
      v-if="shelf.saved.length > 0"
      class="saved"
      :model-value="sheet.house?.name ?? ''"
      :label="$t('learning.calculator.savedRules')"
      :choices="shelf.saved.flatMap(({ name }) => name ?? [])"
      :describe="String"
      @update:model-value="useSaved"
    />
    <ChoiceRow
      v-if="seatCounts.length > 1"
      :model-value="String(sheet.seats)"
      :label="$t('learning.calculator.seats')"
      :choices="seatCounts.map(String)"
      :describe="String"
      @update:model-value="$emit('change', { seats: Number($event) })"
    />
    <ChoiceRow
      :model-value="String(sheet.winner ?? DRAWN)"
      :label="$t('learning.calculator.winner')"
      :choices="[...Array.from({ length: sheet.seats }, (_, seat) => String(seat)), DRAWN]"
      :describe="(seat) => (seat === DRAWN ? $t('learning.calculator.drawn') : `${+seat + 1}`)"
      @update:model-value="$emit('change', { winner: $event === DRAWN ? null : Number($event) })"
    />
    <p class="small-print">{{ $t('learning.calculator.names') }}</p>
    <div class="side-by-side">
      <input
        v-for="(hand, seat) in sheet.hands.slice(0, sheet.seats)"
        :key="seat"
        class="text-input"
        :value="hand.name"
        :aria-label="$t('learning.calculator.player', { n: seat + 1 })"
        :placeholder="$t('learning.calculator.player', { n: seat + 1 })"
        maxlength="30"
        dir="auto"
        @input="rename(seat, $event)"
      />
    </div>
    <VanButton @click="$emit('clear')">{{ $t('learning.calculator.clear') }}</VanButton>
  </div>
</template>

<style scoped>
/* One name a line, since people choose them and they may be long. */
.saved :deep(label) {
  flex-basis: 100%;
}

.saved :deep(.face) {
  word-break: break-word;
}
</style>
