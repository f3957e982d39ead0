<script setup lang="ts">
import type { Snapshot } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useMenuPage } from './menu-page'

defineProps<{ snapshot: Snapshot }>()
const page = useMenuPage()
</script>

<template>
  <button type="button" class="badge" data-test="deal" @click="page = 'deal'">
    <span data-test="round">
      {{
        snapshot.rounds
          ? $t('table.roundOf', { n: snapshot.round_number, total: snapshot.rounds })
          : $t('table.round', { n: snapshot.round_number })
      }}
    </span>
    <span v-if="snapshot.deal" class="hash">
      <AppIcon name="lock" />
      <span class="for-readers">{{ $t('table.dealHash') }}</span>
      {{ snapshot.deal.hash.slice(0, 6) }}
    </span>
  </button>
</template>

<style scoped>
.badge {
  display: flex;
  flex-direction: column;
  justify-content: center;
  min-width: var(--touch);
  min-height: var(--touch);
  color: var(--on-felt-soft);
  font-size: 0.75rem;
  line-height: 1.3;
  text-align: left;
  white-space: nowrap;
}

.hash {
  display: flex;
  align-items: center;
  margin-left: -0.125rem;
  color: var(--brass);
  font-family: ui-monospace, Menlo, monospace;
  font-size: 0.6875rem;
}
</style>
