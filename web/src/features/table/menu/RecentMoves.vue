<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { clientOf } from '@/game-kit/registry'
import { houseRulesOf } from '@/game-kit/table/house-rules'
import { nameInSentence } from '@/game-kit/seats/names'

const props = defineProps<{ snapshot: Snapshot }>()
const moves = computed(() => [...(props.snapshot.recent_moves ?? [])].reverse())
</script>

<template>
  <p class="small-print">{{ $t(moves.length ? 'recentMoves.order' : 'recentMoves.none') }}</p>
  <ol v-if="moves.length" data-test="recent-moves">
    <li v-for="(move, index) in moves" :key="index">
      <bdi v-if="typeof move.seat === 'number'" class="one-line">{{
        move.seat === snapshot.seat
          ? $t('table.you')
          : nameInSentence(snapshot.seats[move.seat], move.seat)
      }}</bdi>
      <component
        :is="clientOf(snapshot.game).move"
        :move="move"
        :seats="snapshot.seats"
        :house-rules="houseRulesOf(snapshot)"
      />
    </li>
  </ol>
</template>

<style scoped>
ol {
  margin: 0.5rem 0 0;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(4rem, 1fr) minmax(0, auto);
  align-items: center;
  min-height: 3rem;
  padding: 0.25rem 0.625rem;
  border-top: 1px solid var(--rule);
  overflow-wrap: break-word;
}

li:first-child {
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--paper-raised);
}

li:nth-child(2) {
  border-top: 0;
}

bdi {
  font-weight: 600;
}
</style>
