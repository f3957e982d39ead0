<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { looksAfter } from '@/features/circles/members'
import { onChange } from '@/shared/api/changes'
import type { Circle } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { usePaged } from '@/shared/session/usePaged'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ListEnd from '@/shared/ui/ListEnd.vue'
import { ledgerOf, type Entry, type Selection } from '../api'
import CorrectionSheet from '../entry/CorrectionSheet.vue'
import RoundRow from './RoundRow.vue'

const props = defineProps<{ circle: Circle; selection: Selection }>()

const circleId = () => props.circle.id
const { items, error, isLoading, hasMore, more, refresh } = usePaged<Entry>(
  () => JSON.stringify([circleId(), props.selection]),
  (routes, last) => ledgerOf(routes, circleId()).entries(props.selection, last?.number),
)
onChange(circleId, 'ledger', refresh)

/** A correction is newer than what it replaces, so it is always in the list by then. */
const replacements = computed(() => new Map(items.value.map((entry) => [entry.replaces, entry])))
const hasBots = computed(() => items.value.some(({ scores }) => scores.some((s) => s.bot_played)))

const session = useSession()
const mayChange = ({ voided_by, entered_by }: Entry) =>
  !voided_by && (looksAfter(props.circle) || (!!entered_by && entered_by.id === session.user?.id))

const changed = shallowRef<Entry | null>(null)
const isChanging = ref(false)

function change(entry: Entry) {
  changed.value = entry
  isChanging.value = true
}
</script>

<template>
  <section v-if="items.length" class="paper paper-card" data-test="ledger-rounds">
    <h2>{{ $t('ledger.rounds.title') }}</h2>
    <p v-if="hasBots" class="small-print">
      <AppIcon name="robot" /> {{ $t('ledger.rounds.byBot') }}
    </p>
    <ol>
      <RoundRow
        v-for="entry in items"
        :key="entry.number"
        class="round"
        :entry="entry"
        :replacement="replacements.get(entry.number)"
        :may-change="mayChange(entry)"
        @change="change(entry)"
      />
    </ol>
  </section>
  <ListEnd
    :error="error"
    :is-loading="isLoading"
    :has-more="hasMore"
    :empty-text="false"
    @more="error ? refresh() : more()"
  />
  <CorrectionSheet
    v-if="changed"
    :key="changed.number"
    v-model="isChanging"
    :circle="circle"
    :entry="changed"
  />
</template>

<style scoped>
h2 {
  font-size: 1.1875rem;
}

.round {
  padding-top: 0.25rem;
}

.round + .round {
  margin-top: 0.625rem;
  border-top: 1px solid var(--rule);
}
</style>
