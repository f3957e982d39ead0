<script setup lang="ts">
import { watchEffect } from 'vue'
import type { TableOptions } from '@/game-kit/contract'
import { useHouseRules } from '../saved/store'
import RulesEditor from './RulesEditor.vue'

/** The rules for this device's next table. */
const emit = defineEmits<{ change: [options: TableOptions] }>()
const store = useHouseRules()

watchEffect(() => emit('change', store.options))
</script>

<template>
  <RulesEditor v-model="store.chosen" v-model:seats="store.seats" />
</template>
