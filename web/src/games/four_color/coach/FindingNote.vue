<script setup lang="ts">
import { inTenths } from '@/shared/ui/numbers'
import type { Wire } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import type { Action, Rules } from '../types'
import MoveChip from './MoveChip.vue'
import { cardAtStake, explain } from './reasons'

defineProps<{ finding: Wire['ReviewFinding']; houseRules: Rules }>()
</script>

<template>
  <div class="finding" data-test="lesson">
    <div class="moves">
      <span class="option">
        <small>{{ $t('four_color.coach.played') }}</small>
        <MoveChip
          :rules="houseRules.name"
          :action="finding.played as Action"
          :offered="cardAtStake(finding.advice)"
        />
      </span>
      <AppIcon name="next" />
      <span class="option better">
        <small>{{ $t('four_color.coach.better') }}</small>
        <MoveChip
          :rules="houseRules.name"
          :action="finding.advice.action as Action"
          :offered="cardAtStake(finding.advice)"
        />
      </span>
      <span class="option gain">
        <small>{{ $t('four_color.coach.gain') }}</small>
        <b>+{{ inTenths(finding.gain) }}</b>
      </span>
    </div>
    <p>{{ explain(finding.advice, houseRules.name) }}</p>
  </div>
</template>

<style scoped>
.finding {
  font-size: 0.9375rem;
  line-height: 1.3;
}

.moves {
  display: flex;
  flex-wrap: wrap;
  margin-bottom: 0.25rem;
}

.option {
  display: grid;
  grid-template-rows: auto 1.875rem;
  align-items: center;
}

.icon {
  margin: 1.3125rem 0.375rem 0;
  color: var(--ink-soft);
}

small {
  color: var(--ink-soft);
  font-size: 0.75rem;
}

.better {
  color: var(--accent);
}

.gain {
  margin-left: auto;
  color: var(--gain);
  text-align: right;
}
</style>
