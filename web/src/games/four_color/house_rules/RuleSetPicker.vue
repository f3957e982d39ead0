<script setup lang="ts">
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import { errorKey } from '@/shared/i18n'
import { ruleSetLabel, ruleSetNames, ruleSetSummary } from './names'

/** `error` is why the chosen set could not be fetched. */
defineProps<{ error?: unknown }>()
defineEmits<{ retry: [] }>()
const name = defineModel<string>({ required: true })
</script>

<template>
  <div class="spaced">
    <ChoiceRow
      v-model="name"
      :label="$t('setup.rules')"
      :choices="ruleSetNames()"
      :describe="ruleSetLabel"
    />
    <p v-if="ruleSetSummary(name)" class="small-print">{{ ruleSetSummary(name) }}</p>
    <p v-if="error" class="caution" role="alert">
      {{ $t(errorKey(error)) }}
      <button type="button" class="text-button" @click="$emit('retry')">
        {{ $t('common.retry') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.choice-row:lang(en),
.choice-row:lang(vi) {
  --label-width: 100%;
}

/* Names in letters that do not fit one row go two by two, so that none is left alone. */
.choice-row:lang(en) :deep(label),
.choice-row:lang(vi) :deep(label) {
  flex-basis: clamp(0%, (19em - 100%) * 999, 50%);
  font-size: 0.9375rem;
}
</style>
