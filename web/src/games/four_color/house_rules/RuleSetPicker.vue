<script setup lang="ts">
import ChoiceRow from '@/components/ChoiceRow.vue'
import { errorKey } from '@/locales'
import { SET_NAMES } from './rule-sets'

/** `error` is why the chosen set could not be fetched. */
defineProps<{ error: unknown }>()
defineEmits<{ retry: [] }>()
const name = defineModel<string>({ required: true })
</script>

<template>
  <div class="spaced">
    <ChoiceRow
      v-model="name"
      :label="$t('create.rules')"
      :choices="SET_NAMES"
      :describe="(each) => $t(`four_color.sets.${each}.name`)"
    />
    <p class="small-print">{{ $t(`four_color.sets.${name}.summary`) }}</p>
    <p v-if="error" class="caution" role="alert">
      {{ $t(errorKey(error)) }}
      <button type="button" class="text-button" @click="$emit('retry')">
        {{ $t('records.retry') }}
      </button>
    </p>
  </div>
</template>
