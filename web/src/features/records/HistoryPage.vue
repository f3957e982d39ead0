<script setup lang="ts">
import type { TableSummary } from '@/shared/api/types'
import ListEnd from '@/shared/ui/ListEnd.vue'
import PastTable from './PastTable.vue'
import RecordsLayout from './RecordsLayout.vue'
import AccessGate from '@/features/account/sign-in/AccessGate.vue'
import UnsentGames from '@/features/solo/UnsentGames.vue'
import { usePaged } from '@/shared/session/usePaged'

const { items, error, isLoading, hasMore, more, refresh } = usePaged<TableSummary>(
  () => 'history',
  (routes, last) => routes.history(last?.created_at),
)
</script>

<template>
  <AccessGate :refusal="error">
    <RecordsLayout :title="$t('records.history')" back="/lobby">
      <UnsentGames @sent="refresh" />
      <PastTable v-for="table in items" :key="table.id" :table="table" />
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
