import { defineStore } from 'pinia'
import { computed } from 'vue'
import { persisted } from '@/shared/platform/storage'
import { BOT_LEVELS } from '@/game-kit/quick-play'
import { configOf } from '../decks/deck'
import { fittedToRequest } from '../decks/request-size'
import { useDecks } from '../decks/store'
import { THEMES } from '../faces/themes'
import { DIFFICULTIES, GRIDS, GROUPS, sidesOf, timeLimit, type Config } from './config'

export const TIMINGS = ['untimed', 'timed'] as const
export const OPPONENTS = ['none', ...BOT_LEVELS] as const

/** What the player last chose, for a game alone and for a table of friends alike. */
export const useChoices = defineStore('memoryChoices', () => {
  const decks = useDecks()
  /** A theme's name, or a deck's id. */
  const faces = persisted('memory.faces', 'emoji')
  const difficulty = persisted('memory.difficulty', 'medium', DIFFICULTIES)
  const group = persisted('memory.group', '2', GROUPS)
  const timing = persisted('memory.timing', 'untimed', TIMINGS)
  const opponent = persisted('memory.opponent', 'none', OPPONENTS)

  const deck = computed(() => decks.find(faces.value))
  const theme = computed(() => THEMES.find((name) => name === faces.value) ?? 'emoji')

  const untimed = computed((): Config => {
    if (deck.value) return configOf(deck.value)
    const sides = sidesOf(GRIDS[group.value][difficulty.value])
    return { ...sides, theme: theme.value, max_face_up_count: Number(group.value) }
  })
  const limitFor = (seats: number) => timeLimit(untimed.value, seats)
  const configFor = (seats: number): Config => ({
    ...fittedToRequest(untimed.value),
    ...(timing.value === 'timed' && { time_limit_seconds: limitFor(seats) }),
  })

  return { faces, difficulty, group, timing, opponent, deck, theme, limitFor, configFor }
})
