<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import { vMostCharacters } from '@/shared/ui/forms/most-characters'
import RuleSetPicker from '../house_rules/RuleSetPicker.vue'
import { useHouseRules } from '../house_rules/saved/store'
import type { RuleSet } from '../types'
import type { Sheet } from './sheet'

const props = defineProps<{ sheet: Sheet; ruleSet: RuleSet }>()
const emit = defineEmits<{ change: [fields: Partial<Sheet>]; clear: [] }>()

const NOBODY = 'nobody'
const store = useHouseRules()
void store.fetchSaved()
const { t } = useI18n()

const seatChoices = computed(() => [...Array(props.sheet.seats).keys(), NOBODY].map(String))
const seatIn = (choice: string) => (choice === NOBODY ? null : Number(choice))
const numbered = (choice: string, nobody: string) =>
  choice === NOBODY ? t(nobody) : `${+choice + 1}`

function useSaved(name: string) {
  const house = store.saved.find((each) => each.name === name)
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
    <RuleSetPicker
      :model-value="sheet.house ? '' : sheet.rules"
      @update:model-value="$emit('change', { rules: $event, house: null })"
    />
    <ChoiceRow
      v-if="store.saved.length > 0"
      class="saved"
      :model-value="sheet.house?.name ?? ''"
      :label="$t('calculator.savedRules')"
      :choices="store.saved.flatMap(({ name }) => name ?? [])"
      :describe="String"
      @update:model-value="useSaved"
    />
    <ChoiceRow
      v-if="ruleSet.seats.length > 1"
      :model-value="String(sheet.seats)"
      :label="$t('calculator.seats')"
      :choices="ruleSet.seats.map(String)"
      :describe="String"
      @update:model-value="$emit('change', { seats: Number($event) })"
    />
    <ChoiceRow
      :model-value="sheet.stuck === null ? String(sheet.winner ?? NOBODY) : ''"
      :label="$t('calculator.winner')"
      :choices="seatChoices"
      :describe="(choice) => numbered(choice, 'calculator.drawn')"
      @update:model-value="$emit('change', { winner: seatIn($event), stuck: null })"
    />
    <ChoiceRow
      v-if="ruleSet.stuck_payment"
      :model-value="String(sheet.stuck ?? NOBODY)"
      :label="$t('four_color.result.stuck')"
      :choices="seatChoices"
      :describe="(choice) => numbered(choice, 'calculator.nobodyStuck')"
      @update:model-value="
        $emit('change', { winner: $event === NOBODY ? sheet.stuck : null, stuck: seatIn($event) })
      "
    />
    <slot>
      <p class="small-print">{{ $t('calculator.names') }}</p>
      <div class="side-by-side">
        <input
          v-for="(hand, seat) in sheet.hands.slice(0, sheet.seats)"
          :key="seat"
          v-most-characters="30"
          class="text-input"
          :value="hand.name"
          :aria-label="$t('calculator.player', { n: seat + 1 })"
          :placeholder="$t('calculator.player', { n: seat + 1 })"
          dir="auto"
          @input="rename(seat, $event)"
        />
      </div>
    </slot>
    <VanButton @click="$emit('clear')">{{ $t('calculator.clear') }}</VanButton>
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
