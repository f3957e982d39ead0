<script setup lang="ts">
import { computed } from 'vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import type { Vocabulary } from '../vocabulary'
import NumberRow from './NumberRow.vue'
import { valueInWords, type Option, type Value } from './values'

const props = defineProps<{ option: Option; value: Value; words: Vocabulary }>()
defineEmits<{ set: [value: Value] }>()

const label = computed(() => props.words.option(props.option.name))
const note = computed(() => props.words.optionNote(props.option.name))
const choiceOf = (text: string) => (typeof props.value === 'number' ? Number(text) : text)
</script>

<template>
  <div class="option" :data-option="option.name">
    <SwitchRow
      v-if="typeof value === 'boolean'"
      :model-value="value"
      :label="label"
      @update:model-value="$emit('set', $event)"
    />
    <ChoiceRow
      v-else-if="option.choices.length"
      :model-value="String(value)"
      :label="label"
      :choices="option.choices.map(String)"
      :describe="(text) => valueInWords(option.name, choiceOf(text), words)"
      @update:model-value="$emit('set', choiceOf($event))"
    />
    <NumberRow
      v-else
      :label="label"
      :value="Number(value)"
      :least="option.least!"
      :most="option.most!"
      @set="$emit('set', $event)"
    />
    <p v-if="note" class="small-print" dir="auto">{{ note }}</p>
  </div>
</template>

<style scoped>
.option {
  --label-width: auto;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.375rem 0;
  border-top: 1px solid var(--rule);
  word-break: break-word;
}

/* An author's words may be of any length. */
.option :deep(.label) {
  flex-shrink: 1;
  margin-right: 0.75rem;
}

.option :deep(.face) {
  word-break: break-word;
}

p {
  font-size: 0.8125rem;
  margin-top: 0.125rem;
}
</style>
