<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useGameTitle } from '@/game-kit/title'
import { usePaged } from '@/shared/session/usePaged'
import AppIcon from '@/shared/ui/AppIcon.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import ListEnd from '@/shared/ui/ListEnd.vue'
import { GAME, type Pair } from '../../types'
import { saveFile } from '../actions/files'
import { deckRoutes, type Play } from '../library/api'
import { useDecks } from '../library/store'
import { useDeck } from '../library/useDeck'
import PairSides from './PairSides.vue'
import PlayRow from './PlayRow.vue'

/** So that the games are not far down a phone's page. */
const MISSED_AT_FIRST = 5

const props = defineProps<{ id: string }>()
const { t } = useI18n()
const decks = useDecks()
const { deck } = useDeck(() => props.id)
useGameTitle(GAME)

const plays = reactive(
  usePaged<Play>(
    () => props.id,
    (routes, last) => deckRoutes(routes).plays(props.id, last?.number),
  ),
)
const missed = reactive(
  usePaged<{ rank: number; pair: Pair; seen: number; missed: number }>(
    () => props.id,
    async (routes, last) => {
      const offset = last?.rank ?? 0
      const page = await deckRoutes(routes).missed(props.id, offset)
      return page.map((counts, index) => ({ ...counts, rank: offset + index + 1 }))
    },
  ),
)

const showsAllMissed = ref(false)
const shownMissed = computed(() =>
  showsAllMissed.value ? missed.items : missed.items.slice(0, MISSED_AT_FIRST),
)
const moreMissed = () => (showsAllMissed.value ? missed.more() : (showsAllMissed.value = true))

const refresh = () => Promise.all([plays.refresh(), missed.refresh()])

const playsEnd = computed(() => {
  const { items, error, isLoading, hasMore } = plays
  return { error, isLoading, hasMore, emptyText: !items.length && t('decks.results.none') }
})

const save = (list: 'plays' | 'missed') =>
  saveFile(`${deck.value?.name ?? props.id} - ${t(`decks.results.lists.${list}`)}.csv`, () =>
    decks.library.ask((routes) => routes.file(props.id, `${list}.csv`)),
  )
</script>

<template>
  <PageLayout :back="`/d/${id}`" :title="$t('decks.results.title')">
    <template #links>
      <IconButton icon="again" :label="$t('decks.results.refresh')" @click="refresh" />
    </template>
    <p v-if="deck" class="deck-name">
      <bdi>{{ deck.name }}</bdi>
    </p>
    <div v-if="plays.items.length" class="results">
      <section class="paper paper-card spaced" data-test="most-missed">
        <h2>{{ $t('decks.results.lists.missed') }}</h2>
        <ol v-if="shownMissed.length">
          <li v-for="row in shownMissed" :key="row.rank">
            <PairSides :pair="row.pair" />
            <p class="small-print share">
              <span class="bar"
                ><span :style="{ width: `${(100 * row.missed) / row.seen}%` }"
              /></span>
              {{ $t('decks.results.missedIn', { n: row.missed, total: row.seen }) }}
            </p>
          </li>
        </ol>
        <p v-else-if="!missed.isLoading && !missed.error">{{ $t('decks.results.noneMissed') }}</p>
        <button
          v-if="missed.error || missed.hasMore || shownMissed.length < missed.items.length"
          type="button"
          class="text-button"
          @click="missed.error ? missed.refresh() : moreMissed()"
        >
          {{ $t(missed.error ? 'common.retry' : 'decks.results.more') }}
        </button>
        <p class="small-print">{{ $t('decks.results.missHint') }}</p>
        <VanButton v-if="missed.items.length" @click="save('missed')">
          <AppIcon name="download" />{{ $t('decks.results.download') }}
        </VanButton>
      </section>
      <section class="paper paper-card spaced" data-test="plays">
        <h2>{{ $t('decks.results.lists.plays') }}</h2>
        <VanButton @click="save('plays')">
          <AppIcon name="download" />{{ $t('decks.results.download') }}
        </VanButton>
        <ul>
          <PlayRow v-for="play in plays.items" :key="play.number" :play="play" />
        </ul>
        <p class="small-print">{{ $t('decks.results.timeHint') }}</p>
      </section>
    </div>
    <ListEnd v-bind="playsEnd" @more="plays.error ? refresh() : plays.more()" />
  </PageLayout>
</template>

<style scoped>
.deck-name {
  font-size: 1.125rem;
  overflow-wrap: break-word;
  text-align: center;
}

.results {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 30rem);
  align-items: start;
  justify-content: center;
}

h2 {
  font-size: 1.1875rem;
}

li {
  padding: 0.5rem 0;
}

li + li {
  border-top: 1px solid var(--rule);
}

.share {
  display: flex;
  align-items: center;
  margin-top: 0.25rem;
  font-size: 0.875rem;
}

.bar {
  flex: 1 0 25%;
  height: 0.375rem;
  margin-right: 0.625rem;
  border-radius: 0.1875rem;
  background: var(--paper-sunk);
}

.bar span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--gain);
}

/* A phone on its side is too low for one list to follow the other. */
@media (min-width: 620px) and (max-height: 420px) {
  .results {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}

@media (min-width: 720px) {
  .results {
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  }
}
</style>
