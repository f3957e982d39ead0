<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import type { SeatOccupant } from '@/game-kit/seats/names'
import { handRows } from '../settlement/outcome'
import SettledHandRow from '../settlement/SettledHandRow.vue'
import SettlementLedger from '../settlement/SettlementLedger.vue'
import type { Score } from '../api'

const props = defineProps<{ score: Score; names: string[] }>()
defineEmits<{ next: [] }>()

const seats = computed(() =>
  props.names.map((username): SeatOccupant => ({
    user: { id: '', username, is_bot: false, bot_level: null, avatar: null },
  })),
)

/** Those for which nothing was tapped in are left out. */
const hands = computed(() =>
  handRows(seats.value, { ...props.score, rules: props.score.house_rules }).filter(
    ({ hand }) => hand.groups.length > 0 || hand.loose.length > 0,
  ),
)
</script>

<template>
  <div class="spaced" data-test="report">
    <ul v-if="score.transfers.length" data-test="transfers">
      <li v-for="{ payer, payee, points } in score.transfers" :key="`${payer}${payee}`">
        <bdi class="one-line">{{ names[payer] }}</bdi>
        <span class="pays">{{ $t('calculator.pays') }}<AppIcon name="next" /></span>
        <bdi class="one-line">{{ names[payee] }}</bdi>
        <b>{{ points }}</b>
      </li>
    </ul>
    <p v-else>{{ $t('calculator.nobodyPays') }}</p>
    <slot />
    <div>
      <SettledHandRow v-for="row in hands" :key="row.index" v-bind="row" />
    </div>
    <SettlementLedger
      :seats="seats"
      :viewer="null"
      :result="score.result"
      :settlement="score.settlement"
      :rules="score.house_rules"
    />
    <VanButton @click="$emit('next')">{{ $t('calculator.clear') }}</VanButton>
  </div>
</template>

<style scoped>
li {
  position: relative;
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) 3rem;
  align-items: center;
  padding: 0.125rem 0;
  font-size: 1.0625rem;
}

li + li {
  border-top: 1px solid var(--rule);
}

.pays {
  color: var(--ink-soft);
  font-size: 0.875rem;
}

b {
  color: var(--gain);
  font-size: 1.25rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
