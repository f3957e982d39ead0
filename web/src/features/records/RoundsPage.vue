<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import type { RoundResult } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import FinalStandings from '@/game-kit/results/FinalStandings.vue'
import ListEnd from '@/shared/ui/ListEnd.vue'
import RecordsLayout from './RecordsLayout.vue'
import { tableName } from '@/game-kit/table/table-name'
import AccessGate from '@/features/account/sign-in/AccessGate.vue'
import { houseRulesOf } from '@/game-kit/table/house-rules'
import { clientOf, gameTitle } from '@/game-kit/registry'
import { useFetched } from '@/shared/session/useFetched'
import { usePaged } from '@/shared/session/usePaged'

const props = defineProps<{ id: string }>()

const tableId = () => props.id
const {
  value: table,
  error: tableError,
  load,
} = useFetched(tableId, (routes) => routes.snapshot(props.id))
const { items, error, isLoading, hasMore, more } = usePaged<RoundResult>(tableId, (routes, last) =>
  routes.rounds(props.id, last?.round_number),
)
const game = computed(() => table.value && clientOf(table.value.game))
const isInPlay = computed(() => table.value?.status === 'playing')

function readOn() {
  if (!table.value) void load()
  void more()
}
</script>

<template>
  <AccessGate :table-id="id" :refusal="error" @admitted="readOn">
    <RecordsLayout :title="$t('records.rounds')" :back="isInPlay ? `/t/${id}` : '/history'">
      <section v-if="table" class="paper paper-card spaced">
        <h2 class="one-line">
          <bdi>{{ tableName(table) || gameTitle(table.game) }}</bdi>
        </h2>
        <FinalStandings :seats="table.seats" :former-players="table.former_players" />
        <VanButton :type="isInPlay ? 'primary' : 'default'" :to="`/t/${id}`">
          {{ $t('records.toTable') }}
        </VanButton>
      </section>
      <ul v-if="table && game && items.length" class="paper paper-card">
        <li v-for="{ round_number, result, players } in items" :key="round_number">
          <RouterLink :to="`/t/${id}/rounds/${round_number}`" data-test="past-round">
            <b class="number">{{ $t('table.round', { n: round_number }) }}</b>
            <component
              :is="game.outcome"
              :result="result"
              :seats="players.map((user) => ({ user }))"
              :house-rules="houseRulesOf(table)"
            />
            <span class="watch"><AppIcon name="play" />{{ $t('records.replay') }}</span>
          </RouterLink>
          <RouterLink
            v-if="game.reviewFinding"
            class="watch"
            :to="`/t/${id}/rounds/${round_number}?review`"
          >
            <AppIcon name="hint" />{{ $t('table.review') }}
          </RouterLink>
        </li>
      </ul>
      <ListEnd
        :error="error ?? tableError"
        :is-loading="isLoading"
        :has-more="hasMore"
        :empty-text="items.length === 0 && $t('records.noRounds')"
        @more="readOn"
      />
    </RecordsLayout>
  </AccessGate>
</template>

<style scoped src="./watch-link.css"></style>

<style scoped>
h2 {
  font-size: 1.1875rem;
  text-align: center;
}

ul.paper-card {
  padding: 0.375rem 1rem;
}

li {
  display: flex;
}

li + li {
  border-top: 1px solid var(--rule);
}

li a:first-child {
  flex: 1;
  min-width: 0;
  display: grid;
  grid-gap: 0.625rem;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  min-height: 3.75rem;
  color: var(--ink);
}

.number {
  font-family: var(--font-heading);
}

/* The number goes above the outcome, which would otherwise have no room. */
.large-type li a:first-child {
  grid-gap: 0 0.625rem;
  grid-template-columns: minmax(0, 1fr) auto;
  padding: 0.375rem 0;
}

.large-type span.watch {
  grid-area: 1 / 2 / span 2;
}

a.watch {
  align-content: center;
  min-width: var(--touch);
  margin-left: 0.75rem;
}
</style>
