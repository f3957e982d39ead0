import type { Words } from '@/game-kit/catalogue'
import type { Names } from './types'
import { vocabularyOf } from './vocabulary'

/** For tests, which have no server to ask for a game's words. */
export const namesFor = (seats: string[], ...languages: Words[]): Names => ({
  seats,
  ...vocabularyOf(languages),
})
