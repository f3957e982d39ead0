<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CalculatorProps, CalculatorSlots, ScoredRound } from '@/game-kit/contract'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { errorKey } from '@/shared/i18n'
import type { Score } from '../api'
import { describeChoice } from '../house_rules/choice'
import { ruleSetLabel } from '../house_rules/names'
import { hasGold } from '../house_rules/rule-sets'
import CardPad from './CardPad.vue'
import { describeFault, looseCards, seatAtFault } from './faults'
import HandTrays from './HandTrays.vue'
import RoundSetup from './RoundSetup.vue'
import ScoreReport from './ScoreReport.vue'
import SeatTabs from './SeatTabs.vue'
import { cardsAt, configOf, emptyHand, put, takeOut, type Tray } from './sheet'
import TrayChoice from './TrayChoice.vue'
import { useCalculator } from './useCalculator'

const props = defineProps<CalculatorProps>()
defineSlots<CalculatorSlots>()

const { t } = useI18n()
const { sheet, isBegun, ruleSet, failure, score, fault, isScoring, submit, clearCards } =
  useCalculator(props.usual)

const seat = ref(sheet.winner ?? sheet.stuck ?? 0)
const tray = ref<Tray>('concealed')
const isSettingUp = ref(false)
const isReporting = ref(false)

const hand = computed(() => sheet.hands[seat.value] ?? emptyHand())
const names = computed(() =>
  sheet.hands
    .slice(0, sheet.seats)
    .map(({ name }, index) => props.seatNames?.[index] || name.trim())
    .map((name, index) => name || t('calculator.player', { n: index + 1 })),
)
const tapped = computed(() => names.value.flatMap((_, index) => cardsAt(sheet, index)))
const loose = computed(() => (fault.value ? looseCards(fault.value, seat.value) : []))

const roundOf = ({ result }: Score): ScoredRound => ({
  config: configOf(sheet),
  rulesName: describeChoice(sheet.house ?? { config: configOf(sheet) }),
  seats: result.deltas.map((points, index) => ({ points, won: index === result.winner })),
})

if (props.scoresAtOnce && isBegun) watch(ruleSet, submit, { once: true })
watch(
  [() => sheet.winner, () => sheet.stuck, () => sheet.seats],
  () => (seat.value = sheet.winner ?? sheet.stuck ?? 0),
)
watch([seat, () => sheet.winner, ruleSet], () => (tray.value = 'concealed'))
watch(score, () => (isReporting.value = !!score.value))
watch(fault, () => (seat.value = (fault.value && seatAtFault(fault.value)) ?? seat.value))

function startNextRound(mayUndo = true) {
  clearCards({ mayUndo })
  tray.value = 'concealed'
  isReporting.value = isSettingUp.value = false
}
</script>

<template>
  <MessageLayout
    v-if="!ruleSet"
    :is-waiting="!failure"
    :title="$t('calculator.title')"
    :text="$t(failure ? errorKey(failure) : 'connection.moment')"
  />
  <main v-else class="calculator felt">
    <header>
      <IconButton icon="back" :label="$t('common.back')" @click="$router.push(back)" />
      <h1>{{ $t('calculator.title') }}</h1>
      <button type="button" class="felt-link" data-test="setup" @click="isSettingUp = true">
        <AppIcon name="settings" />
        <bdi class="one-line">{{ sheet.house?.name ?? ruleSetLabel(sheet.rules) }}</bdi>
      </button>
    </header>
    <SeatTabs v-model="seat" :sheet="sheet" :names="names" />
    <section class="hand paper" :aria-label="names[seat]">
      <HandTrays
        :sheet="sheet"
        :seat="seat"
        :rule-set="ruleSet"
        :active="tray"
        :loose="loose"
        @take="(from, index) => (tray = takeOut(sheet, hand, from, index))"
        @end="Object.assign(sheet, $event)"
        @declare="hand.declared = $event"
      />
      <p v-if="fault" class="caution" role="alert">{{ describeFault(fault, sheet) }}</p>
    </section>
    <div class="keys">
      <TrayChoice
        v-model="tray"
        :groups="hand.exposed.length"
        :is-winner="seat === sheet.winner"
        :rule-set="ruleSet"
      />
      <CardPad :has-gold="hasGold(ruleSet)" :tapped="tapped" @tap="put(sheet, hand, tray, $event)">
        <VanButton type="primary" :loading="isScoring" data-test="score" @click="submit">
          {{ $t('calculator.score') }}
        </VanButton>
      </CardPad>
    </div>

    <AppSheet v-model="isSettingUp" :title="$t('calculator.setup')">
      <RoundSetup
        :sheet="sheet"
        :rule-set="ruleSet"
        @change="Object.assign(sheet, $event)"
        @clear="startNextRound()"
      >
        <template v-if="$slots.seats" #default><slot name="seats" :count="sheet.seats" /></template>
      </RoundSetup>
    </AppSheet>
    <AppSheet v-model="isReporting" :title="$t('calculator.report')">
      <ScoreReport v-if="score" :score="score" :names="names" @next="startNextRound()">
        <slot name="result" :round="roundOf(score)" :finish="() => startNextRound(false)" />
      </ScoreReport>
    </AppSheet>
  </main>
</template>

<style scoped>
.calculator {
  display: grid;
  grid-gap: 0 1rem;
  grid-template:
    'header' auto
    'seats' auto
    'hand' minmax(8rem, 1fr)
    'keys' auto
    / minmax(0, 30rem);
  justify-content: center;
  height: var(--screen-height);
  padding: env(safe-area-inset-top) 0.375rem calc(0.375rem + env(safe-area-inset-bottom));
  overflow-y: auto;
}

header {
  display: grid;
  grid-area: header;
  grid-template-columns: auto 1fr auto;
  align-items: center;
}

h1 {
  color: var(--brass-bright);
  font-size: min(1.1875rem, 5.25vw);
}

.hand {
  display: flex;
  flex-direction: column;
  grid-area: hand;
  min-height: 0;
  border-radius: 0 0 var(--radius) var(--radius);
  overflow: hidden;
}

.hand .caution {
  margin: 0.25rem;
  padding: 0.375rem 0.625rem;
  line-height: 1.25;
}

.keys {
  grid-area: keys;
}

@media (orientation: landscape) and (min-width: 640px) {
  .calculator {
    grid-template:
      'header keys' min-content
      'seats keys' min-content
      'hand keys' minmax(0, 1fr)
      / minmax(0, 30rem) min(28rem, 50%);
    padding-top: max(0px, var(--screen-height) / 2 - 15rem);
    padding-bottom: max(0.375rem, var(--screen-height) / 2 - 14rem);
    padding-right: max(0.75rem, env(safe-area-inset-right));
    padding-left: max(0.75rem, env(safe-area-inset-left));
  }

  .keys {
    align-self: end;
  }
}

header bdi {
  max-width: 6.5rem;
}
</style>
