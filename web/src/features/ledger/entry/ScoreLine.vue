<script setup lang="ts">
import { computed, useId } from 'vue'
import { MOST_POINTS, typedInto, type Line } from './draft'

/** `filled` is what the other lines leave for this one, while it is the only blank. */
const props = defineProps<{ line: Line; name: string; filled: number | null }>()
const emit = defineEmits<{ change: [line: Line] }>()
const id = useId()

const SIGNS = { lost: -1, gained: 1 } as const

const shown = computed((): Line => {
  return props.filled ? { ...props.line, sign: props.filled > 0 ? 1 : -1 } : props.line
})

function type(event: Event) {
  const input = event.target as HTMLInputElement
  const line = typedInto(shown.value, input.value)
  input.value = line.digits
  emit('change', line)
}

/** A sign that is chosen for a worked-out line makes its number a typed one. */
function choose(sign: Line['sign']) {
  const digits = props.filled ? String(Math.abs(props.filled)) : props.line.digits
  if (sign !== shown.value.sign) emit('change', { ...props.line, sign, digits })
}
</script>

<template>
  <div class="line" :class="shown.sign > 0 ? 'gain' : 'loss'" role="group" :aria-labelledby="id">
    <bdi :id="id" class="one-line">{{ name }}</bdi>
    <div class="amount">
      <div class="signs">
        <button
          v-for="(sign, word) in SIGNS"
          :key="word"
          type="button"
          :aria-pressed="sign === shown.sign"
          :data-test="word"
          @click="choose(sign)"
        >
          {{ $t(`ledger.entry.${word}`) }}
        </button>
      </div>
      <label>
        <span aria-hidden="true">{{ shown.sign > 0 ? '+' : '−' }}</span>
        <input
          class="text-input"
          :class="{ filled: filled !== null }"
          :value="line.digits"
          :placeholder="filled === null ? undefined : String(Math.abs(filled))"
          :aria-labelledby="id"
          :maxlength="`+${MOST_POINTS}`.length"
          inputmode="numeric"
          autocomplete="off"
          @input="type"
        />
      </label>
    </div>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
}

.gain {
  --tone: var(--gain);
}

.loss {
  --tone: var(--loss);
}

bdi {
  flex: 1 1 4.5rem;
  padding-right: 0.375rem;
  font-weight: 600;
  text-align: left;
}

.amount {
  display: flex;
}

.signs {
  display: flex;
  margin-right: 0.375rem;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--paper-sunk);
}

button {
  min-width: var(--touch);
  min-height: var(--touch);
  padding: 0 0.375rem;
  border-radius: calc(var(--radius) - 2px);
  font-size: 0.9375rem;
  font-weight: 600;
}

[aria-pressed='true'] {
  background: var(--tone);
  color: var(--paper);
}

label {
  position: relative;
  display: flex;
  align-items: center;
  width: 5.5rem;
  color: var(--tone);
  font-size: 1.25rem;
  font-weight: 700;
}

label span {
  position: absolute;
  left: 0.5rem;
}

input {
  padding: 0 0.5rem 0 1.375rem;
  font-size: inherit;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.filled {
  border: 1px dashed var(--tone);
  background: none;
}

.filled::placeholder {
  color: var(--tone);
}

.large-type label {
  width: 6.5rem;
}
</style>
