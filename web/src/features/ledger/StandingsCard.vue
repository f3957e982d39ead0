<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, defineAsyncComponent, ref } from 'vue'
import { onChange } from '@/shared/api/changes'
import type { Circle } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { useFetched } from '@/shared/session/useFetched'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { ledgerOf, ledgerPath } from './api'
import { seasonName } from './names'
import RulesPicker from './RulesPicker.vue'
import { ruleSetsIn, under } from './standings'
import StandingsTable from './StandingsTable.vue'

const NewRoundSheet = defineAsyncComponent(() => import('./entry/NewRoundSheet.vue'))
const MOST_SHOWN = 5

/** This season's standings in the circle's own game. */
const props = defineProps<{ circle: Circle }>()

const circleId = () => props.circle.id
const {
  value: standings,
  error,
  load,
} = useFetched(circleId, (routes) => ledgerOf(routes, circleId()).standings({ period: 'season' }))
onChange(circleId, 'ledger', () => void load())

const wantedRules = ref<string>()
const played = computed(() =>
  ruleSetsIn(standings.value ?? []).map((rules) => ({
    game: props.circle.table_setup.game,
    rules,
  })),
)
const chosen = computed(
  () => played.value.find(({ rules }) => rules === wantedRules.value) ?? played.value[0],
)
const isEntering = ref(false)
</script>

<template>
  <section class="paper paper-card spaced" data-test="standings-card">
    <header>
      <h2>{{ $t('ledger.standings') }}</h2>
      <bdi class="small-print one-line">{{ seasonName(circle) }}</bdi>
    </header>
    <template v-if="standings && chosen">
      <RulesPicker
        v-if="played.length > 1"
        :played="played"
        :chosen="chosen"
        @choose="wantedRules = $event.rules"
      />
      <StandingsTable :standings="under(standings, chosen.rules)" :most="MOST_SHOWN" />
    </template>
    <p v-else-if="standings" class="small-print">{{ $t('ledger.empty') }}</p>
    <p v-else-if="!error" class="small-print" role="status">{{ $t('connection.moment') }}</p>
    <template v-if="error">
      <p class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
      <VanButton @click="load()">{{ $t('common.retry') }}</VanButton>
    </template>
    <div class="side-by-side">
      <VanButton :to="{ path: ledgerPath(circle), query: { ...chosen } }" data-test="open-ledger">
        <AppIcon name="book" />{{ $t('ledger.open') }}
      </VanButton>
      <VanButton data-test="enter-round" @click="isEntering = true">
        <AppIcon name="pencil" />{{ $t('ledger.entry.open') }}
      </VanButton>
    </div>
    <NewRoundSheet v-model="isEntering" :circle="circle" @entered="wantedRules = $event.rules" />
  </section>
</template>

<style scoped>
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}

h2 {
  flex: none;
  margin-right: 0.75rem;
  font-size: 1.1875rem;
}

.side-by-side .van-button {
  padding: 0.25rem;
}
</style>
