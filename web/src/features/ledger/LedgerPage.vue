<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { looksAfter } from '@/features/circles/members'
import type { Circle } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { dayOf } from '@/shared/ui/dates'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import type { Entry } from './api'
import RunningChart from './chart/RunningChart.vue'
import NewRoundSheet from './entry/NewRoundSheet.vue'
import { rulesName, seasonName } from './names'
import PeriodPicker from './PeriodPicker.vue'
import RecordList from './rounds/RecordList.vue'
import RoundList from './rounds/RoundList.vue'
import RulesPicker from './RulesPicker.vue'
import StandingsTable from './StandingsTable.vue'
import NewSeason from './tools/NewSeason.vue'
import SharePicture from './tools/SharePicture.vue'
import SpreadsheetButton from './tools/SpreadsheetButton.vue'
import { useLedger } from './useLedger'

const props = defineProps<{ circle: Circle }>()

const { t } = useI18n()
const { asked, select, shown, lastEvening, error, load } = useLedger(() => props.circle.id)
const isEntering = ref(false)

const last = computed(() =>
  asked.value.period === 'evening' ? lastEvening.value : props.circle.seasons.length,
)
const title = computed(() => {
  const { period, number = last.value } = asked.value
  if (period === 'season') return seasonName(props.circle, number)
  return period === 'evening' && number
    ? t('ledger.eveningNumber', { n: number })
    : t(`ledger.periods.${period}`)
})
const dates = computed(() => {
  const chart = shown.value?.chart ?? []
  const ends = [...chart.slice(0, 1), ...(asked.value.period === 'evening' ? [] : chart.slice(-1))]
  return [...new Set(ends.map(({ at }) => dayOf(at)))].join(' – ')
})
const rules = computed(() => {
  const { game, rules } = shown.value?.selection ?? {}
  return game && rules ? rulesName({ game, rules }) : ''
})

/** Turns to where a new round can be seen. */
function showEntered({ game, rules }: Entry) {
  const seen = shown.value?.selection
  const isInSight = !asked.value.number && seen?.game === game && (seen.rules ?? rules) === rules
  if (!isInSight) void select({ period: asked.value.period, game, rules })
}
</script>

<template>
  <PageLayout :title="$t('ledger.title')" :back="`/c/${circle.id}`">
    <template #links>
      <bdi class="circle-name one-line">{{ circle.name }}</bdi>
    </template>
    <div class="columns">
      <div class="spaced">
        <section class="paper paper-card spaced">
          <PeriodPicker
            :selection="asked"
            :last="last"
            :title="title"
            :dates="dates"
            @select="select"
          />
          <template v-if="shown">
            <RulesPicker
              :played="shown.played"
              :chosen="shown.selection"
              @choose="select({ ...asked, ...$event })"
            />
            <StandingsTable v-if="shown.standings.length" :standings="shown.standings" />
            <p v-else class="note">{{ $t(asked.number ? 'ledger.emptyPast' : 'ledger.empty') }}</p>
          </template>
          <p v-else-if="!error" class="note" role="status">{{ $t('connection.moment') }}</p>
          <template v-if="error">
            <p class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
            <VanButton @click="load()">{{ $t('common.retry') }}</VanButton>
          </template>
          <VanButton type="primary" data-test="enter-round" @click="isEntering = true">
            <AppIcon name="pencil" />{{ $t('ledger.entry.open') }}
          </VanButton>
          <SharePicture
            v-if="shown?.standings.length"
            :result="{
              circle,
              title,
              dates,
              rules,
              standings: shown.standings,
              chart: shown.chart,
            }"
          />
        </section>
        <RunningChart
          v-if="shown?.standings.length"
          :circle="circle"
          :chart="shown.chart"
          :standings="shown.standings"
          :is-by-round="asked.period === 'evening'"
        />
      </div>
      <div class="spaced">
        <RecordList v-if="shown" :records="shown.records" />
        <div class="tools">
          <SpreadsheetButton v-if="lastEvening" :circle="circle" />
          <NewSeason
            v-if="looksAfter(circle)"
            :circle="circle"
            @started="select({ period: 'season' })"
          />
        </div>
        <RoundList v-if="shown?.played.length" :circle="circle" :selection="shown.selection" />
      </div>
    </div>
    <NewRoundSheet v-model="isEntering" :circle="circle" @entered="showEntered" />
  </PageLayout>
</template>

<style scoped>
.circle-name {
  max-width: 45%;
  margin-right: 0.5rem;
  color: var(--on-felt-soft);
}

.columns {
  display: grid;
  grid-gap: 0.625rem 1rem;
  grid-template-columns: minmax(0, 1fr);
}

.note {
  padding: 1rem 0.5rem;
  color: var(--ink-soft);
  text-align: center;
}

.tools {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
}

@media (min-width: 760px) {
  .columns {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
