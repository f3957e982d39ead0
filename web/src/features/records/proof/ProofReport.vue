<script setup lang="ts">
import type { Replay } from '@/shared/api/types'
import type { ProofCheck } from './proof'
import HashLine from './HashLine.vue'

defineProps<{ check: ProofCheck; proof: Replay['record']['proof']; isAlarming: boolean }>()
</script>

<template>
  <div class="spaced">
    <p :class="{ caution: isAlarming }">
      <b>{{ $t(`proof.verdicts.${check.verdict}`) }}</b>
    </p>
    <HashLine v-if="check.seen" :label="$t('proof.seen')" :value="check.seen" />
    <HashLine v-if="check.computed" :label="$t('proof.computed')" :value="check.computed" />
    <template v-if="proof">
      <HashLine :label="$t('proof.recorded')" :value="proof.hash" />
      <HashLine :label="$t('proof.salt')" :value="proof.salt" />
    </template>
    <template v-if="check.verdict !== 'onDevice'">
      <p class="small-print">{{ $t('proof.explanation') }}</p>
      <p class="small-print">{{ $t('proof.limit') }}</p>
    </template>
  </div>
</template>
