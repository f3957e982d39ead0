<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import { routesFor } from '@/api/routes'
import type { Snapshot } from '@/api/types'
import { gameTitle } from '@/games'
import { useSession } from '@/stores/session'
import AppIcon from './AppIcon.vue'

/** With `game`, a table of any other is not offered. */
defineProps<{ game?: string }>()
const session = useSession()
const table = shallowRef<Snapshot | null>(null)

onMounted(async () => {
  const { token, lastTableId } = session
  if (!token || !lastTableId) return
  // A table that cannot be reached is simply not offered.
  table.value = await routesFor(token)
    .snapshot(lastTableId)
    .catch(() => null)
})
</script>

<template>
  <RouterLink
    v-if="table?.status === 'playing' && table.seat !== null && table.game === (game ?? table.game)"
    class="continue"
    :to="`/t/${table.id}`"
  >
    <b>{{ $t('home.continue') }}</b>
    <span>{{
      table.seats.length > 1 ? $t('table.round', { n: table.round_number }) : gameTitle(table.game)
    }}</span>
    <AppIcon name="next" />
  </RouterLink>
</template>

<style scoped>
.continue {
  display: flex;
  align-items: center;
  min-height: 2.75rem;
  margin-bottom: 0.5rem;
  padding: 0 0.625rem 0 1rem;
  border-radius: var(--radius);
  background: var(--brass-plate);
  color: var(--on-brass);
}

b {
  flex: 1;
}
</style>
