<script setup lang="ts">
import { computed } from 'vue'
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { personName } from '@/game-kit/seats/names'
import { dayOf } from '@/shared/ui/dates'
import type { Entry, Overview } from '../api'
import ReplayLink from './ReplayLink.vue'

type Kind = keyof Overview['records']
type Score = Entry['scores'][number]

const props = defineProps<{ records: Overview['records'] }>()

const MERIT: Record<Kind, (score: Score) => number> = {
  biggest_win: ({ points }) => points,
  quickest_win: ({ won }) => Number(won),
  biggest_loss: ({ points }) => -points,
}

/** What a bot did for someone is no record of theirs. */
const held = computed(() =>
  (Object.keys(MERIT) as Kind[]).flatMap((kind) => {
    const entry = props.records[kind]
    const own = entry?.scores.filter(({ bot_played }) => !bot_played) ?? []
    const [score] = own.sort((a, b) => MERIT[kind](b) - MERIT[kind](a))
    return entry && score ? [{ kind, entry, score }] : []
  }),
)
</script>

<template>
  <section v-if="held.length" class="paper paper-card" data-test="ledger-records">
    <h2>{{ $t('ledger.records.title') }}</h2>
    <ul>
      <li v-for="{ kind, entry, score } in held" :key="kind">
        <div>
          <p class="small-print">
            {{ $t(`ledger.records.${kind}`) }} · {{ dayOf(entry.played_at) }}
          </p>
          <p class="holder">
            <bdi class="one-line">{{ personName(score.user) }}</bdi>
            <b v-if="kind === 'quickest_win'">
              {{ $t('ledger.records.steps', entry.event_count ?? 0) }}
            </b>
            <SignedPoints v-else :points="score.points" />
          </p>
        </div>
        <ReplayLink :entry="entry" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.1875rem;
}

li {
  display: flex;
  align-items: center;
  padding-top: 0.5rem;
}

li + li {
  margin-top: 0.5rem;
  border-top: 1px solid var(--rule);
}

li > div {
  flex: 1;
  min-width: 0;
}

.small-print {
  font-size: 0.875rem;
}

.holder {
  display: flex;
  align-items: baseline;
  font-size: 1.0625rem;
  font-weight: 600;
}

b {
  flex: none;
  margin-left: 0.625rem;
  font-size: 1.25rem;
}
</style>
