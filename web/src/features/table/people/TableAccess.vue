<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import { useTableSession } from '@/game-kit/table/session'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { personName } from '@/game-kit/seats/names'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'

defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
</script>

<template>
  <div class="spaced">
    <template v-if="!snapshot.circle_id">
      <SwitchRow
        :model-value="!snapshot.is_private"
        :label="$t('access.list')"
        @update:model-value="table.command('privacy', { is_private: !$event })"
      />
      <p class="small-print" role="status">
        {{
          $t(`access.${snapshot.is_private ? 'private' : snapshot.locked ? 'locked' : 'listed'}`)
        }}
      </p>
    </template>
    <h3>{{ $t('access.removed') }}</h3>
    <p class="small-print" role="status">
      {{ $t(snapshot.removed.length ? 'access.keptOut' : 'access.nobody') }}
    </p>
    <div v-for="user in snapshot.removed" :key="user.id" class="person" data-test="removed-person">
      <SeatAvatar :user="user" :index="user.id.charCodeAt(0)" />
      <b :id="`removed-${user.id}`">
        <bdi>{{ personName(user) }}</bdi>
      </b>
      <button
        type="button"
        class="text-button"
        :aria-describedby="`removed-${user.id}`"
        @click="table.command('readmit', { user_id: user.id })"
      >
        {{ $t('access.readmit') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.spaced {
  grid-gap: 0.375rem;
}

h3 {
  margin-top: 0.5rem;
  font-size: 1.125rem;
}

h3:not(:first-child) {
  padding-top: 0.875rem;
  border-top: 1px solid var(--rule);
}

.person {
  display: grid;
  grid-gap: 0.625rem;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  overflow-wrap: break-word;
}

.avatar {
  font-size: 1.25rem;
}

.text-button {
  min-width: var(--touch);
}
</style>
