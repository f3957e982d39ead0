<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core'
import { ref } from 'vue'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import type { QuietHours } from './wish'

const USUAL = { start: '22:00', end: '08:00' }
/** A time field changes at every digit, and at every notch of an iPhone's wheel. */
const SETTLE_MS = 600

const props = defineProps<{
  hours: QuietHours | null
  save: (hours: QuietHours | null) => Promise<void>
}>()
const typed = ref({ ...(props.hours ?? USUAL) })

const saveTyped = useDebounceFn(async () => {
  const { start, end } = typed.value
  if (!props.hours || !start || !end) return
  await props.save({ start, end })
  // If it was refused, the fields go back to the hours that are in force.
  const isUntouched = typed.value.start === start && typed.value.end === end
  if (isUntouched) typed.value = { ...(props.hours ?? USUAL) }
}, SETTLE_MS)

function toggle(isOn: boolean) {
  typed.value = { start: typed.value.start || USUAL.start, end: typed.value.end || USUAL.end }
  void props.save(isOn ? { ...typed.value } : null)
}
</script>

<template>
  <SwitchRow
    :model-value="!!hours"
    :label="$t('notifications.quiet')"
    @update:model-value="toggle"
  />
  <div v-if="hours" class="side-by-side">
    <label v-for="edge in ['start', 'end'] as const" :key="edge">
      <span class="small-print">{{ $t(`notifications.${edge}`) }}</span>
      <input v-model="typed[edge]" class="text-input" type="time" required @change="saveTyped" />
    </label>
  </div>
</template>
