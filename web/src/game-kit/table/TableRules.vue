<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { clientOf } from '@/game-kit/registry'
import TableTerms from './TableTerms.vue'
import { houseRulesOf } from './house-rules'

const props = defineProps<{ snapshot: Snapshot }>()
const houseRules = computed(() => houseRulesOf(props.snapshot))
</script>

<template>
  <TableTerms v-if="houseRules" :table="snapshot" />
  <component :is="clientOf(snapshot.game).rules" :house-rules="houseRules" />
</template>

<style scoped>
.terms {
  margin-bottom: 0.5rem;
  font-weight: 600;
}
</style>
