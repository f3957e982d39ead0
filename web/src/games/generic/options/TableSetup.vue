<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import type { TableOptions } from '@/game-kit/contract'
import { installedGame, wordsOf } from '@/game-kit/catalogue'
import type { Snapshot } from '@/shared/api/types'
import { load, save } from '@/shared/platform/storage'
import { seatsInWords } from '../lobby/seat-counts'
import { vocabularyOf } from '../vocabulary'
import OptionRow from './OptionRow.vue'
import { useRefusal } from './useRefusal'
import { isAllowed, optionsOf, valuesIn, type Value, type Values } from './values'

/** It starts from a waiting table's `snapshot`, stored `options`, or this device's last choice. */
const props = defineProps<{ game: string; snapshot?: Snapshot; options?: TableOptions }>()
const emit = defineEmits<{ change: [options: TableOptions] }>()

const storageKey = `plugInOptions.${props.game}`
const before: TableOptions | undefined = props.snapshot
  ? { seats: props.snapshot.seats.length, config: props.snapshot.house_rules as Values }
  : props.options
const start = before ?? load<TableOptions>(storageKey, {})

const about = computed(() => installedGame(props.game))
const words = computed(() => vocabularyOf(wordsOf(props.game)))
const declared = computed(() => optionsOf(props.game))

const chosenSeats = ref(start.seats)
const seats = computed(
  () =>
    about.value?.seats.find((count) => count === chosenSeats.value) ??
    before?.seats ??
    about.value?.default_seats,
)
const edits = ref<Values>({})
const values = computed(() =>
  valuesIn(declared.value, { ...start.config, ...edits.value }, isAllowed),
)
const refusal = useRefusal(props.game, () =>
  declared.value.length > 0 ? { options: values.value, seats: seats.value } : null,
)

function report() {
  // A waiting table keeps its config, with any keys that are not options, until an option changes.
  const keepsConfig = props.snapshot && Object.keys(edits.value).length === 0
  const config = { ...props.options?.config, ...values.value }
  const rules_name = props.options?.rules_name
  emit('change', { seats: seats.value, ...(!keepsConfig && { config, rules_name }) })
}

function change(count: number | undefined, edit: Values = {}) {
  chosenSeats.value = count
  edits.value = { ...edits.value, ...edit }
  if (!before) save(storageKey, { seats: seats.value, config: values.value })
  report()
}

const set = (name: string, value: Value) => change(seats.value, { [name]: value })

// The list of games may come after the form.
watch(
  () => !!about.value,
  () => before || report(),
  { immediate: true },
)
</script>

<template>
  <div v-if="about" class="spaced">
    <ChoiceRow
      v-if="about.seats.length > 1"
      :model-value="String(seats)"
      :label="$t('generic.seats')"
      :choices="about.seats.map(String)"
      :describe="(count) => count"
      @update:model-value="change(Number($event))"
    />
    <p v-else class="small-print count">{{ seatsInWords(about.seats) }}</p>
    <div v-if="declared.length" class="options" role="group" :aria-label="$t('generic.options')">
      <OptionRow
        v-for="option in declared"
        :key="option.name"
        :option="option"
        :value="values[option.name]!"
        :words="words"
        @set="set(option.name, $event)"
      />
    </div>
    <p v-if="refusal" class="caution" role="alert" dir="auto" data-test="options-refused">
      {{ words.message(refusal) ?? refusal }}
    </p>
  </div>
</template>

<style scoped>
.count {
  text-align: center;
}

/* In sight from whichever option has just been changed. */
.caution {
  position: sticky;
  bottom: 0;
  box-shadow: 0 0 0.5rem rgba(0, 0, 0, 0.25);
}

.options {
  border-bottom: 1px solid var(--rule);
}
</style>
