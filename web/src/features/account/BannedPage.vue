<script setup lang="ts">
import { isolated } from '@/shared/platform/text'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import TaskList from './tasks/TaskList.vue'

const WORDING = { 'errors.banned': 'banned.still' }

const session = useSession()
</script>

<template>
  <EntryLayout
    :key="session.token ?? ''"
    :title="$t('banned.title')"
    is-dead-end
    data-test="banned"
  >
    <ActionForm :label="$t('banned.check')" :action="session.restore" :wording="WORDING">
      <p v-if="session.name" class="who">
        {{ $t('banned.who', { name: isolated(session.name) }) }}
      </p>
      <p role="alert">{{ $t('errors.banned') }}</p>
      <p class="small-print">{{ $t('banned.kept') }}</p>
    </ActionForm>
    <!-- A family shares devices, and one person's ban must not shut the others out. -->
    <TaskList :tasks="['switch', 'export', 'delete']" />
  </EntryLayout>
</template>

<style scoped>
.who {
  font-weight: 600;
  overflow-wrap: break-word;
}
</style>
