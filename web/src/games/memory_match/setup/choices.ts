import { defineStore } from 'pinia'
import { computed } from 'vue'
import { persisted } from '@/shared/platform/storage'
import { BOT_LEVELS } from '@/game-kit/quick-play'
import { BLANK, fillableGrid, gridOf, pairsOn } from '../decks/deck'
import { useDecks } from '../decks/library/store'
import { boardOf, soloConfig, tableConfig } from '../decks/play/draw'
import { THEMES } from '../faces/themes'
import { DIFFICULTIES, GRIDS, GROUPS, sidesOf, timeLimit, type Config } from './config'

export const TIMINGS = ['untimed', 'timed'] as const
export const OPPONENTS = ['none', ...BOT_LEVELS] as const

/** What the player last chose, for a game alone and for a table of friends alike. */
export const useChoices = defineStore('memoryChoices', () => {
  const decks = useDecks()
  const theme = persisted('memory.faces', 'emoji', THEMES)
  const difficulty = persisted('memory.difficulty', 'medium', DIFFICULTIES)
  const group = persisted('memory.group', '2', GROUPS)
  const timing = persisted('memory.timing', 'untimed', TIMINGS)
  const opponent = persisted('memory.opponent', 'none', OPPONENTS)

  /** A chosen deck takes the theme's place. It is kept with its user's other private data. */
  const deckKey = computed(() => {
    const { chosen, keyOf } = decks.library
    return chosen.value && keyOf(chosen.value.key)
  })
  const deck = computed(() => (deckKey.value ? decks.library.find(deckKey.value) : undefined))
  const deckGrid = computed({
    get() {
      const wanted = decks.library.chosen.value?.grid ?? gridOf(deck.value ?? BLANK)
      return fillableGrid(wanted, deck.value?.pairs.length ?? 0)
    },
    set: (grid) => deckKey.value && decks.library.choose({ key: deckKey.value, grid }),
  })

  const untimed = computed((): Config => {
    if (deck.value) return boardOf(deck.value, deckGrid.value)
    const sides = sidesOf(GRIDS[group.value][difficulty.value])
    return { ...sides, theme: theme.value, max_face_up_count: Number(group.value) }
  })
  const limitFor = (seats: number) => timeLimit(untimed.value, seats)
  const timed = (config: Config, seats: number): Config => ({
    ...config,
    ...(timing.value === 'timed' && { time_limit_seconds: limitFor(seats) }),
  })

  /** One seat plays on this device, where each call draws from a deck afresh. */
  function configFor(seats: number): Config {
    if (!deck.value) return timed(untimed.value, seats)
    if (seats > 1) return timed(tableConfig(deck.value, deckGrid.value), seats)
    const progress = decks.library.progressOf(deck.value.key)
    return timed(soloConfig(deck.value, deckGrid.value, progress), seats)
  }

  /** Ranked as `configFor(1)` is, but with none of a deck's words, and the same each time. */
  const rankedAs = computed(() => {
    const count = pairsOn(deckGrid.value)
    const faces = deck.value && Array.from({ length: count }, (_, n) => [`${n}`, `${n}`])
    return timed({ ...untimed.value, ...(faces && { faces }) }, 1)
  })

  return {
    theme,
    difficulty,
    group,
    timing,
    opponent,
    deckKey,
    deck,
    deckGrid,
    limitFor,
    configFor,
    rankedAs,
  }
})
