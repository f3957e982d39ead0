<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import type { SoloClient } from '@/game-kit/contract'
import { stateAfter } from '@/game-kit/engine/referee'
import { loadSolo } from '@/game-kit/solo/dealing'
import { isHere } from '@/game-kit/solo/player'
import { savedTables, type SavedTable } from '@/game-kit/solo/saved-tables'
import { errorKey } from '@/shared/i18n'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import SoloTable from './SoloTable.vue'

const props = defineProps<{ id: string }>()

const opened = shallowRef<{ table: SavedTable; client: SoloClient }>()
/** The key of the message that says why there is no game. */
const refusal = ref<string>()

async function open(id: string) {
  opened.value = refusal.value = undefined
  const found = savedTables.get(id)
  if (!found) return void (refusal.value = 'solo.notHere')
  if (!isHere(found.player)) return void (refusal.value = 'solo.someoneElses')
  const client = await loadSolo(found.game)
  if (id !== props.id) return
  const table = savedTables.get(id) ?? found
  try {
    client.rules.view(stateAfter(client.rules, table.round.config, table.round.events), 0)
    opened.value = { table, client }
  } catch {
    savedTables.remove(table)
    refusal.value = 'solo.damaged'
  }
}

watch(
  () => props.id,
  (id) => open(id).catch((error: unknown) => (refusal.value = errorKey(error))),
  { immediate: true },
)
</script>

<template>
  <MessageLayout v-if="refusal" :title="$t('solo.unavailable')" :text="$t(refusal)" />
  <SoloTable v-else-if="opened" :key="id" v-bind="opened" @gone="refusal = 'solo.notHere'" />
  <MessageLayout v-else is-waiting :title="$t('table.dealing')" :text="$t('connection.moment')" />
</template>
