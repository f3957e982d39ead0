<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, reactive, ref, shallowRef, useTemplateRef } from 'vue'
import { ApiError } from '@/shared/api/http'
import type { TableSummary } from '@/shared/api/types'
import { usePaged } from '@/shared/session/usePaged'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import TableCard from '@/features/lobby/TableCard.vue'
import ListEnd from '@/shared/ui/ListEnd.vue'
import { seatName } from '@/game-kit/seats/names'
import { tableName } from '@/game-kit/table/table-name'
import AdminList from './AdminList.vue'
import { momentOf } from '@/shared/ui/dates'

const ALREADY_OVER = ['wrong_status', 'table_not_found']

const session = useSession()
const notice = useNotice()
const list = useTemplateRef('list')

const refreshes = ref(0)
const { items, error, isLoading, hasMore, more } = usePaged<TableSummary>(
  () => refreshes.value,
  (routes, last) => routes.admin.tables(last?.created_at),
)
const endedIds = reactive(new Set<string>())
const tables = computed(() => items.value.filter(({ id }) => !endedIds.has(id)))

const chosen = shallowRef<TableSummary | null>(null)
const isAsking = ref(false)

function ask(table: TableSummary) {
  chosen.value = table
  isAsking.value = true
}

async function end({ id }: TableSummary) {
  await session
    .call((routes) => routes.admin.endTable(id))
    .catch((failure: unknown) => {
      // The list is not live, so the players may have got there first.
      if (!(failure instanceof ApiError && ALREADY_OVER.includes(failure.code))) throw failure
    })
  endedIds.add(id)
  notice.show('table.ended')
  if (chosen.value?.id !== id) return
  isAsking.value = false
  // The button that the sheet would hand the focus back to has gone with its table.
  list.value?.focus()
}
</script>

<template>
  <AdminList ref="list" :title="$t('admin.tables.title')" @refresh="refreshes++">
    <li v-for="table in tables" :key="table.id" class="paper" data-test="admin-table">
      <TableCard :id="`table-${table.id}`" :table="table" />
      <div class="foot">
        <span class="small-print">{{ momentOf(table.created_at) }}</span>
        <button
          type="button"
          class="text-button"
          aria-haspopup="dialog"
          :aria-describedby="`table-${table.id}`"
          @click="ask(table)"
        >
          {{ $t('admin.tables.end') }}
        </button>
      </div>
    </li>
    <template #end>
      <ListEnd
        :error="error"
        :is-loading="isLoading"
        :has-more="hasMore"
        :empty-text="tables.length === 0 && !hasMore && $t('admin.tables.none')"
        @more="more"
      />
    </template>
  </AdminList>
  <AppSheet v-model="isAsking" :title="$t('admin.tables.end')">
    <div v-if="chosen" :key="chosen.id" class="spaced">
      <ActionForm :label="$t('admin.tables.endNow')" :action="end.bind(null, chosen)">
        <h3>
          <bdi>{{ tableName(chosen) || $t('lobby.unnamed') }}</bdi>
        </h3>
        <p class="players small-print">
          <template v-for="(seat, index) in chosen.seats" :key="index">
            <span v-if="seat.user">
              <bdi>{{ seatName(seat, index) }}</bdi>
            </span>
          </template>
        </p>
        <p class="caution">{{ $t('admin.tables.warning') }}</p>
      </ActionForm>
      <VanButton @click="isAsking = false">{{ $t('common.cancel') }}</VanButton>
    </div>
  </AppSheet>
</template>

<style scoped>
li {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  border-radius: var(--radius);
  box-shadow: 0 0.25rem 0.875rem rgba(0, 0, 0, 0.3);
}

li > .table-card {
  box-shadow: none;
}

.foot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  padding: 0.125rem 0.875rem;
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--paper-sunk);
}

.foot .text-button {
  color: var(--gain);
}

h3,
.players {
  overflow-wrap: break-word;
}

.players span:not(:last-child)::after {
  content: ' · ';
}
</style>
