<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { clientOf, gameTitle } from '@/game-kit/registry'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { dayOf } from '@/shared/ui/dates'
import type { Sitting } from './sittings'

const props = defineProps<{ tables: Sitting }>()

const SHOWN_AT_FIRST = 3

const latest = computed(() => props.tables[0])
const showsAll = ref(false)
const isLong = computed(() => props.tables.length > SHOWN_AT_FIRST + 1)
const shown = computed(() =>
  isLong.value && !showsAll.value ? props.tables.slice(0, SHOWN_AT_FIRST) : props.tables,
)
</script>

<template>
  <section class="sitting paper paper-card" data-test="past-table">
    <h2 class="one-line">
      <bdi>{{ latest.name || gameTitle(latest.game) }}</bdi>
    </h2>
    <p class="small-print">
      {{ dayOf(latest.created_at) }} · {{ $t('records.roundCount', tables.length) }}
    </p>
    <ul>
      <li v-for="{ id, game, seats, device_round } in shown" :key="id">
        <RouterLink v-if="device_round" :to="`/t/${id}/rounds/1`" data-test="past-round">
          <component :is="clientOf(game).outcome" :result="device_round.result" :seats="seats" />
          <b>{{ minutesAndSeconds(device_round.elapsed_seconds) }}</b>
          <span class="watch"><AppIcon name="play" />{{ $t('records.replay') }}</span>
        </RouterLink>
      </li>
    </ul>
    <VanButton v-if="isLong" block :aria-expanded="showsAll" @click="showsAll = !showsAll">
      {{ $t(showsAll ? 'records.showFewer' : 'records.showAll') }}
    </VanButton>
  </section>
</template>

<style scoped src="./watch-link.css"></style>

<style scoped>
h2 {
  font-size: 1.1875rem;
}

ul {
  margin-top: 0.625rem;
}

a {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  min-height: 3.5rem;
  padding: 0.375rem 0;
  border-top: 1px solid var(--rule);
  color: var(--ink);
}
</style>
