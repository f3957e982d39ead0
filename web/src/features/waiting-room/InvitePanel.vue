<script setup lang="ts">
import TableInvitation from '@/features/circles/join/TableInvitation.vue'
import type { Snapshot } from '@/shared/api/types'
import { usePublicLink } from '@/shared/platform/links'
import SharedLink from '@/shared/ui/SharedLink.vue'
import TableCode from './TableCode.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const link = usePublicLink(() => `/t/${props.snapshot.id}`)
</script>

<template>
  <TableInvitation v-if="snapshot.circle_id" :circle-id="snapshot.circle_id" />
  <div v-else class="spaced">
    <p v-if="snapshot.code" class="spoken">
      <span class="small-print">{{ $t('invite.code') }}</span>
      <TableCode :code="snapshot.code" />
    </p>
    <SharedLink :link="link">{{
      $t(snapshot.locked ? 'invite.howLocked' : 'invite.how')
    }}</SharedLink>
  </div>
</template>

<style scoped>
.spoken {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-evenly;
  padding: 0.375rem 0.5rem;
  border-radius: var(--radius);
  background: var(--paper-sunk);
}

.code {
  color: var(--accent);
  font-size: 2.125rem;
  letter-spacing: 0.04em;
}
</style>
