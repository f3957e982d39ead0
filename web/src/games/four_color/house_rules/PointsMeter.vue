<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import type { View } from '../types'
import { pointsHeld } from './points'
import { useRuleSet } from './useRuleSet'

const props = defineProps<{ view: View }>()
const { ruleSet } = useRuleSet(() => props.view.house_rules.name)
const needed = computed(() => ruleSet.value?.least_points ?? 0)
const points = computed(() => (ruleSet.value ? pointsHeld(props.view, ruleSet.value) : 0))
</script>

<template>
  <span
    v-if="needed > 0"
    class="meter"
    :class="{ enough: points >= needed }"
    data-test="points-held"
  >
    <AppIcon v-if="points >= needed" name="check" />
    {{ $t('four_color.house.pointsHeld', { n: points, needed }) }}
  </span>
</template>

<style scoped>
.meter {
  display: flex;
  flex: none;
  align-items: center;
  padding: 0 0.4375rem;
  border-radius: 0.625rem;
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass-line);
  color: var(--on-felt);
  font-weight: 600;
  line-height: 1.25rem;
}

.enough {
  background: var(--brass);
  color: var(--on-brass);
}

.icon {
  margin-right: 0.125rem;
  font-size: 0.6875rem;
  stroke-width: 3;
}
</style>
