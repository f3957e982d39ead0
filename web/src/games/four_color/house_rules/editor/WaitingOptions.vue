<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import type { TableOptions } from '@/game-kit/contract'
import type { Rules } from '../../types'
import { configOf, tableOptions } from '../choice'
import { describeRules } from '../names'
import RuleSetPicker from '../RuleSetPicker.vue'
import { useRuleSet } from '../useRuleSet'
import StoredOptions from './StoredOptions.vue'

/** The rules of a table that has not started. Nothing is emitted until they are changed. */
const props = defineProps<{ snapshot: Snapshot }>()
defineEmits<{ change: [options: TableOptions] }>()

const inForce = props.snapshot.house_rules as Rules
const name = describeRules(props.snapshot.rules) ? undefined : props.snapshot.rules
const { ruleSet, error, load } = useRuleSet(() => inForce.name)
</script>

<template>
  <StoredOptions
    v-if="ruleSet"
    :options="tableOptions({ config: configOf(inForce, ruleSet), name }, snapshot.seats.length)"
    @change="$emit('change', $event)"
  />
  <RuleSetPicker v-else :model-value="inForce.name" :error="error" @retry="load" />
</template>
