<script setup lang="ts">
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { personName } from '@/game-kit/seats/names'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { momentOf } from '@/shared/ui/dates'
import type { Entry } from '../api'
import { nameInText } from '../names'
import ReplayLink from './ReplayLink.vue'

defineProps<{ entry: Entry; replacement?: Entry; mayChange: boolean }>()
defineEmits<{ change: [] }>()
</script>

<template>
  <li :class="{ voided: entry.voided_by }" :data-entry="entry.number">
    <header>
      <h3>
        {{ $t('ledger.rounds.number', { n: entry.number }) }}
        <small>{{ momentOf(entry.played_at) }}</small>
      </h3>
      <ReplayLink :entry="entry" />
      <button
        v-if="mayChange"
        type="button"
        class="round-action"
        data-test="change-round"
        @click="$emit('change')"
      >
        <AppIcon name="pencil" />{{ $t('ledger.rounds.change') }}
      </button>
    </header>
    <ul class="scores">
      <li v-for="(score, index) in entry.scores" :key="index">
        <bdi class="one-line">{{ personName(score.user) }}</bdi>
        <span v-if="score.won" role="img" :aria-label="$t('ledger.rounds.won')">
          <AppIcon name="crown" />
        </span>
        <span v-if="score.bot_played" role="img" :aria-label="$t('ledger.rounds.byBot')">
          <AppIcon name="robot" />
        </span>
        <SignedPoints :points="score.points" />
      </li>
    </ul>
    <p v-if="entry.entered_by">
      {{
        $t(entry.replaces ? 'ledger.rounds.corrects' : 'ledger.rounds.enteredBy', {
          name: nameInText(entry.entered_by),
          n: entry.replaces,
        })
      }}
    </p>
    <p v-if="entry.voided_by && entry.voided_at" class="caution">
      {{
        $t(replacement ? 'ledger.rounds.correctedBy' : 'ledger.rounds.voidedBy', {
          name: nameInText(entry.voided_by),
          when: momentOf(entry.voided_at),
          n: replacement?.number,
        })
      }}
    </p>
  </li>
</template>

<style scoped src="./round-action.css"></style>

<style scoped>
header {
  display: flex;
  align-items: center;
  min-height: var(--touch);
}

h3 {
  flex: 1;
  font-size: 1rem;
}

small {
  display: inline-block;
  color: var(--ink-soft);
  font-family: var(--font-text);
  font-size: 0.875rem;
  font-weight: 400;
}

.scores {
  display: grid;
  grid-gap: 0.125rem 1rem;
  grid-template-columns: repeat(auto-fill, minmax(8.25rem, 1fr));
}

.large-type .scores {
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
}

.scores li {
  display: flex;
  align-items: center;
}

.scores span {
  display: flex;
  margin-left: 0.1875rem;
  color: var(--ink-soft);
  font-size: 0.8125rem;
}

b {
  margin-left: auto;
  padding-left: 0.375rem;
}

.voided bdi,
.voided .scores b {
  color: var(--ink-soft);
  text-decoration: line-through;
}

p {
  margin-top: 0.25rem;
  color: var(--ink-soft);
  font-size: 0.875rem;
  overflow-wrap: break-word;
}

.caution {
  padding: 0.25rem 0.5rem;
  color: var(--ink);
}
</style>
