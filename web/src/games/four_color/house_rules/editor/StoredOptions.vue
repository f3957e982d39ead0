<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { TableOptions } from '@/game-kit/contract'
import { choiceOf, FULL_TABLE, seatsUnder, tableOptions } from '../choice'
import { findRuleSet } from '../rule-sets'
import RulesEditor from './RulesEditor.vue'

/** Rules that are not this device's own choice. Nothing is emitted until they are changed. */
const props = defineProps<{ options: TableOptions }>()
const emit = defineEmits<{ change: [options: TableOptions] }>()

const choice = shallowRef(choiceOf(props.options))
const wantedSeats = ref(props.options.seats ?? FULL_TABLE)
const seats = computed(() => seatsUnder(findRuleSet(choice.value.config.rules), wantedSeats.value))

watch([choice, wantedSeats], () => emit('change', tableOptions(choice.value, seats.value)))
</script>

<template>
  <RulesEditor v-model="choice" :seats="seats" @update:seats="wantedSeats = $event" />
</template>
