<script setup lang="ts">
import { Button as VanButton } from 'vant'
import type { Snapshot } from '@/shared/api/types'
import HashLine from '@/features/records/proof/HashLine.vue'

defineProps<{ snapshot: Snapshot }>()
</script>

<template>
  <div v-if="snapshot.deal" class="spaced">
    <p>{{ $t('proof.explanation') }}</p>
    <HashLine :label="$t('table.dealHash')" :value="snapshot.deal.hash" data-test="hash" />
    <template v-if="snapshot.deal.salt">
      <HashLine :label="$t('proof.salt')" :value="snapshot.deal.salt" data-test="salt" />
      <VanButton :to="`/t/${snapshot.id}/rounds/${snapshot.round_number}`">
        {{ $t('proof.checkInReplay') }}
      </VanButton>
    </template>
    <p v-else class="small-print">{{ $t('proof.saltLater') }}</p>
    <p class="small-print">{{ $t('proof.limit') }}</p>
  </div>
</template>
