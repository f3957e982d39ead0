<script setup lang="ts">
import { computed } from 'vue'
import type { Wire } from '@/shared/api/types'
import ListEnd from '@/shared/ui/ListEnd.vue'
import DeviceSitting from './DeviceSitting.vue'
import PastTable from './PastTable.vue'
import RecordsLayout from './RecordsLayout.vue'
import { sittingsOf } from './sittings'
import AccessGate from '@/features/account/sign-in/AccessGate.vue'
import UnsentGames from '@/features/solo/UnsentGames.vue'
import { usePaged } from '@/shared/session/usePaged'

const { items, error, isLoading, hasMore, more, refresh } = usePaged<Wire['PastTable']>(
  () => 'history',
  (routes, last) => routes.history(last?.created_at),
)
const sittings = computed(() => sittingsOf(items.value))
</script>

<template>
  <AccessGate :refusal="error">
    <RecordsLayout :title="$t('records.history')" back="/lobby">
      <UnsentGames @sent="refresh" />
      <template v-for="tables in sittings" :key="tables[0].id">
        <DeviceSitting v-if="tables[0].device_round" :tables="tables" />
        <PastTable v-else :table="tables[0]" />
      </template>
      <ListEnd
        :error="error"
        :is-loading="isLoading"
        :has-more="hasMore"
        :empty-text="items.length === 0 && $t('records.noTables')"
        @more="more"
      />
    </RecordsLayout>
  </AccessGate>
</template>
