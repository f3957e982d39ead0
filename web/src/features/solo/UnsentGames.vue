<script setup lang="ts">
import { computed, watch } from 'vue'
import { gameTitle } from '@/game-kit/registry'
import { currentPlayer, isHere } from '@/game-kit/solo/player'
import { outbox, type Unsent } from '@/game-kit/solo/outbox'
import { fullMomentOf } from '@/shared/ui/dates'
import { sendUnsent, stateOf } from './sending'

/** The finished games that are not in the history, and why. */
const emit = defineEmits<{ sent: [] }>()

const entries = computed(() =>
  outbox
    .all()
    .filter(({ player }) => isHere(player))
    .sort((a, b) => Number(b.body.finished_at) - Number(a.body.finished_at)),
)
const waitingCount = computed(() => entries.value.filter((e) => stateOf(e) === 'waiting').length)
watch(waitingCount, (count) => count === 0 && emit('sent'))

function claim(entry: Unsent) {
  outbox.put({ ...entry, player: currentPlayer() })
  void sendUnsent()
}

void sendUnsent()
</script>

<template>
  <section v-if="entries.length" class="paper paper-card spaced" data-test="unsent">
    <h2>{{ $t('solo.stillHere') }}</h2>
    <div v-for="entry in entries" :key="entry.id">
      <b class="one-line">
        <bdi>{{ entry.body.name || gameTitle(String(entry.body.record.game)) }}</bdi>
      </b>
      <p class="small-print">
        {{ fullMomentOf(Number(entry.body.finished_at)) }} ·
        {{ $t(`solo.states.${stateOf(entry)}`) }}
      </p>
      <button
        v-if="entry.isRefused"
        type="button"
        class="text-button"
        @click="outbox.remove(entry)"
      >
        {{ $t('solo.remove') }}
      </button>
      <button v-else-if="!entry.player" type="button" class="text-button" @click="claim(entry)">
        {{ $t('solo.claim') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.125rem;
}

b {
  display: block;
}

.text-button {
  min-width: var(--touch);
}
</style>
