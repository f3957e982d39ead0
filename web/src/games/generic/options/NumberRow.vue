<script setup lang="ts">
import { ref, useId } from 'vue'
import IconButton from '@/shared/ui/IconButton.vue'

const props = defineProps<{ label: string; value: number; least: number; most: number }>()
const emit = defineEmits<{ set: [value: number] }>()
const id = useId()

/** What was last asked for was beyond the limits, so they are pointed out. */
const wasBeyond = ref(false)

function set(wanted: number) {
  const whole = Number.isFinite(wanted) ? Math.round(wanted) : props.value
  const allowed = Math.min(Math.max(whole, props.least), props.most)
  wasBeyond.value = allowed !== wanted
  if (allowed !== props.value) emit('set', allowed)
  return allowed
}

function takeTyped({ target }: Event) {
  const field = target as HTMLInputElement
  field.value = String(set(field.valueAsNumber))
}
</script>

<template>
  <div class="number">
    <label :for="id" dir="auto">
      {{ label }} <small>{{ least }}–{{ most }}</small>
    </label>
    <div class="stepper" data-fast-taps>
      <IconButton
        icon="minus"
        :label="$t('generic.fewer', { label })"
        :aria-disabled="value <= least"
        @click="set(value - 1)"
      />
      <input
        :id="id"
        class="text-input"
        type="number"
        :value="value"
        :min="least"
        :max="most"
        :style="{ '--digits': Math.max(String(least).length, String(most).length) }"
        @change="takeTyped"
      />
      <IconButton
        icon="plus"
        :label="$t('generic.more', { label })"
        :aria-disabled="value >= most"
        @click="set(value + 1)"
      />
    </div>
    <p v-if="wasBeyond" class="small-print" role="alert">
      {{ $t('generic.limits', { least, most }) }}
    </p>
  </div>
</template>

<style scoped>
.number,
.stepper {
  display: flex;
  align-items: center;
}

.number {
  flex-wrap: wrap;
}

label {
  flex: 1 1 6rem;
  color: var(--ink-soft);
  font-size: 0.9375rem;
}

small {
  font-size: 0.8125rem;
  white-space: nowrap;
}

.icon-button {
  background: var(--paper-sunk);
}

.icon-button[aria-disabled='true'] {
  opacity: 0.4;
}

input {
  width: calc(var(--digits) * 1ch + 2rem);
  margin: 0 0.375rem;
  padding: 0;
  text-align: center;
  -moz-appearance: textfield;
}

input::-webkit-inner-spin-button {
  display: none;
}

p {
  flex-basis: 100%;
  margin-top: 0.125rem;
}
</style>
