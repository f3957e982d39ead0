<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '@/api/types'
import ConnectionBanner from '@/components/ConnectionBanner.vue'
import MessagePage from '@/components/MessagePage.vue'
import { errorKey } from '@/locales'
import { useTable } from '@/stores/table'
import type { View } from '../../types'
import GuidedTable from './GuidedTable.vue'
import { useLesson } from './useLesson'

const table = useTable()
const { failure, restart } = useLesson()
const snapshot = computed(() => table.snapshot as Snapshot<View> | null)
</script>

<template>
  <MessagePage v-if="failure" :title="$t('table.unavailable')" :text="$t(errorKey(failure))" />
  <template v-else-if="snapshot?.view">
    <GuidedTable :key="snapshot.id" :snapshot="snapshot" :view="snapshot.view" @restart="restart" />
    <ConnectionBanner v-if="table.isOffline" />
  </template>
  <MessagePage
    v-else
    is-waiting
    :title="$t('learning.tutorial.title')"
    :text="$t(table.isOffline ? 'connection.lost' : 'connection.moment')"
  />
</template>
