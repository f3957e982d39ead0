<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import UnfinishedGames from '@/game-kit/quick-play/UnfinishedGames.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import DevicesWord from '@/game-kit/solo/DevicesWord.vue'
import SettingsButton from '@/shared/settings/SettingsButton.vue'
import { minutesAndSeconds } from '@/game-kit/solo/duration'
import { useDeal } from '@/game-kit/solo/useDeal'
import { useGameTitle } from '@/game-kit/title'
import { useBests } from '../bests'
import { useDecks } from '../decks/library/store'
import ResultsNotice from '../decks/play/ResultsNotice.vue'
import SpeechSwitch from '../decks/play/SpeechSwitch.vue'
import { noteDealt } from '../decks/play/told'
import SampleCards from '../faces/SampleCards.vue'
import { SAMPLES } from '../faces/themes'
import { GAME } from '../types'
import BoardChoices from './BoardChoices.vue'
import { OPPONENTS, useChoices } from './choices'
import FacePicker from './FacePicker.vue'

const choices = useChoices()
const decks = useDecks()
const bests = useBests()
const { deal, isDealing } = useDeal(GAME)

useGameTitle(GAME)
void bests.fetchFromAccount()

const bot = computed(() => (choices.opponent === 'none' ? undefined : choices.opponent))
const seats = computed(() => (bot.value ? 2 : 1))
const best = computed(() => bests.bestFor(choices.rankedAs))
const samples = computed(() => choices.deck?.pairs.flat().slice(0, 3) ?? SAMPLES[choices.theme])
const isAwaitingDeck = computed(
  () => !decks.library.isReady.value || (!!choices.deckKey && !choices.deck),
)

function start() {
  const config = choices.configFor(seats.value)
  if (bot.value) noteDealt(config.deck_id)
  return deal(config, bot.value, choices.deck?.key, choices.deck?.name)
}
</script>

<template>
  <PageLayout back="/" :title="$t('memory_match.title')">
    <template #links>
      <RouterLink :to="`/rules/${GAME}`" class="felt-link">
        <AppIcon name="book" />{{ $t('table.rules') }}
      </RouterLink>
    </template>
    <div class="setup">
      <SampleCards
        class="preview"
        :faces="[null, ...samples, null]"
        :theme="choices.deck ? null : choices.theme"
      />
      <UnfinishedGames :game="GAME" />
      <form class="paper paper-card" @submit.prevent="start">
        <FacePicker />
        <div class="spaced">
          <BoardChoices :seats="seats" />
          <ChoiceRow
            v-model="choices.opponent"
            :label="$t('memory_match.setup.opponent')"
            :choices="OPPONENTS"
            :describe="
              (level) => $t(level === 'none' ? 'memory_match.setup.alone' : `bots.levels.${level}`)
            "
          />
          <SpeechSwitch v-if="choices.deck" :languages="choices.deck.languages" />
        </div>
        <div class="go">
          <ResultsNotice
            v-if="choices.deck?.maker && !choices.deck.isMine"
            :maker="choices.deck.maker"
          />
          <p class="small-print" data-test="best">
            <template v-if="bot">{{ $t(`memory_match.setup.bots.${bot}`) }}</template>
            <template v-else-if="best">
              <AppIcon name="crown" />
              {{ $t('memory_match.best', { n: best.cost, time: minutesAndSeconds(best.seconds) }) }}
            </template>
            <span v-else :class="{ unknown: best === undefined }">{{
              $t('memory_match.setup.noBest')
            }}</span>
          </p>
          <VanButton
            type="primary"
            native-type="submit"
            block
            :disabled="isAwaitingDeck"
            :loading="isDealing"
            :loading-text="$t('table.dealing')"
            data-test="deal-memory"
          >
            {{ $t('memory_match.setup.deal') }}
          </VanButton>
        </div>
      </form>
      <nav>
        <RouterLink :to="`/lobby?create=${GAME}`" class="felt-link">
          <AppIcon name="people" />{{ $t('setup.friends') }}
        </RouterLink>
        <SettingsButton />
      </nav>
      <DevicesWord v-if="!bot" />
    </div>
  </PageLayout>
</template>

<style scoped>
.setup {
  width: 100%;
  max-width: 27rem;
  margin: 0 auto;
}

.preview {
  --side: min(15.5vw, 5.5rem);

  margin: 0.25rem 0 1.25rem;
}

.preview :deep(.flip-card) {
  transform: translateY(calc(var(--lean) * var(--lean) * 3%)) rotate(calc(var(--lean) * 5deg));
}

.preview :deep(.flip-card:nth-child(1)) {
  --lean: -2;
}

.preview :deep(.flip-card:nth-child(2)) {
  --lean: -1;
}

.preview :deep(.flip-card:nth-child(4)) {
  --lean: 1;
}

.preview :deep(.flip-card:nth-child(5)) {
  --lean: 2;
}

form {
  --label-width: 3.5rem;

  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: minmax(0, 1fr);
  padding-bottom: 0.5rem;
}

.spaced {
  grid-gap: 0.375rem;
}

/* However long the form, the deal is one tap away. */
.go {
  position: sticky;
  z-index: 2;
  bottom: 0;
  padding-bottom: 0.5rem;
  background: var(--paper);
}

.unknown {
  visibility: hidden;
}

.results-notice {
  padding-top: 0.25rem;
}

.go .small-print {
  padding: 0.125rem 0 0.375rem;
  font-size: 0.875rem;
  text-align: center;
}

nav {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  margin-top: 0.375rem;
}

@media (min-height: 780px) {
  .preview {
    margin: 3vh 0 calc(1rem + 2vh);
  }

  .picker {
    --side: min(2.875rem, 12vw);
  }

  .spaced {
    grid-gap: 0.5rem;
  }
}

@media (max-height: 700px) {
  .preview {
    display: none;
  }
}

@media (orientation: landscape) and (min-width: 700px) {
  .setup {
    max-width: 48rem;
  }

  form {
    grid-gap: 0.5rem 1.25rem;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .picker {
    --side: 3rem;

    grid-row: span 2;
    align-content: space-evenly;
  }
}
</style>
