<script setup lang="ts">
import { computed } from 'vue'
import { personName } from '@/game-kit/seats/names'
import AppIcon from '@/shared/ui/AppIcon.vue'
import SampleCards from '../../faces/SampleCards.vue'
import type { Listed } from '../library/library'

const props = defineProps<{ deck: Listed }>()
const path = computed(
  () => `${props.deck.state === 'unfinished' ? '/memory/decks' : '/d'}/${props.deck.key}`,
)
</script>

<template>
  <RouterLink :to="path" class="deck-row" data-test="deck-row">
    <SampleCards :faces="[deck.cover ?? null]" :theme="null" />
    <span class="words">
      <bdi class="name">{{ deck.name }}</bdi>
      <span class="small-print">
        {{ $t('decks.pairs', deck.pairCount) }}
        <template v-if="deck.maker && !deck.isMine">
          · <bdi>{{ personName(deck.maker) }}</bdi>
        </template>
      </span>
      <span v-if="deck.state !== 'saved'" class="state">{{ $t(`decks.marks.${deck.state}`) }}</span>
    </span>
    <AppIcon name="next" />
  </RouterLink>
</template>

<style scoped>
.deck-row {
  --side: 2.75rem;

  display: flex;
  align-items: center;
  padding: 0.5rem 0;
  color: inherit;
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  margin: 0 0.5rem 0 0.75rem;
  overflow-wrap: break-word;
  text-align: left;
}

.name {
  font-size: 1.0625rem;
  font-weight: 600;
}

.state {
  color: var(--gain);
  font-size: 0.875rem;
}

.deck-row > .icon {
  color: var(--accent);
}
</style>
