<script setup lang="ts">
import { computed, ref } from 'vue'
import TableCard from '@/features/lobby/TableCard.vue'
import type { TableSummary, Wire } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { hasRoom, isAttended, sitsAt } from './next-step'

/** More would push the evening and the talk out of reach. */
const SHOWN_AT_FIRST = 2

const props = defineProps<{ open: Wire['OpenTables'] }>()
const session = useSession()
const showsAll = ref(false)

const isLive = (table: TableSummary) => isAttended(table, props.open.playing_ids)
const isPutAway = (table: TableSummary) => table.status === 'playing' && !isLive(table)

const shown = computed(() => {
  const rank = (table: TableSummary) => (isLive(table) ? 0 : isPutAway(table) ? 2 : 1)
  const ranked = [...props.open.tables].sort((a, b) => rank(a) - rank(b))
  return showsAll.value ? ranked : ranked.slice(0, SHOWN_AT_FIRST)
})

function verbOf(table: TableSummary) {
  if (sitsAt(table, session.user?.id)) return isPutAway(table) ? 'continue' : 'return'
  return hasRoom(table) ? 'sit' : 'watch'
}
</script>

<template>
  <section class="spaced" :aria-label="$t('circle.tables.label')">
    <TableCard
      v-for="table in shown"
      :key="table.id"
      :table="table"
      :title="$t(`circle.tables.${verbOf(table)}`)"
      :status="isPutAway(table) ? $t('circle.tables.putAway', { n: table.round_number }) : ''"
    />
    <button
      v-if="shown.length < open.tables.length"
      type="button"
      class="felt-link"
      @click="showsAll = true"
    >
      {{ $t('circle.tables.showAll', { n: open.tables.length }) }}
    </button>
  </section>
</template>

<style scoped>
.spaced {
  grid-gap: 0.75rem;
}

.felt-link {
  justify-self: center;
  margin: -0.5rem 0;
  text-decoration: underline;
}
</style>
