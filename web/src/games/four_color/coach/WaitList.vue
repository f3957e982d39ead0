<script setup lang="ts">
import { computed } from 'vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Wait } from '../types'
import { waitName } from './reasons'

/** Beyond this there is room only for the total. */
const MOST_COUNTED = 5

const props = defineProps<{ waits: Wait[] }>()
const countsEach = computed(() => props.waits.length > 1 && props.waits.length <= MOST_COUNTED)
const total = computed(() => props.waits.reduce((sum, { unseen }) => sum + unseen, 0))
</script>

<template>
  <div class="waits" :class="{ counted: countsEach, many: waits.length > 8 }" data-test="waits">
    <b>{{ $t('four_color.coach.waits') }}</b>
    <span
      v-for="{ card, unseen } in waits"
      :key="card"
      class="wait"
      :class="{ spent: unseen === 0 }"
      role="img"
      :aria-label="`${waitName(card)}: ${$t('four_color.coach.unseen', unseen)}`"
    >
      <PlayingCard :card="card" short />
      <small v-if="countsEach">{{ unseen }}</small>
    </span>
    <span class="total one-line">{{ $t('four_color.coach.unseen', total) }}</span>
  </div>
</template>

<style scoped>
.waits,
.wait {
  --card-width: 1rem;

  display: flex;
  align-items: center;
  min-width: 0;
}

b {
  margin-right: 0.3125rem;
  color: var(--brass-bright);
}

small {
  margin: 0 0.3125rem 0 0.125rem;
  color: var(--on-felt);
  font-size: 0.8125rem;
  font-weight: 700;
}

.spent .card {
  opacity: 0.45;
}

/* The first to give way, unless it is the only count. */
.counted .total {
  flex-shrink: 1000;
}

.total {
  flex-shrink: 0;
  margin-left: 0.3125rem;
}

/* On a phone, this many need the whole line. */
@media (max-width: 599px), (max-height: 520px) {
  .many {
    --larger: 0px;
  }

  .many .total {
    display: none;
  }

  .many .wait {
    --card-width: 0.875rem;
  }
}

@media (min-width: 600px) and (min-height: 521px) {
  .waits:not(.many) .wait {
    --card-width: 1.375rem;
  }
}
</style>
