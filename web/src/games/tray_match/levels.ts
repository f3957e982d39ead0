import type { Wire } from '@/shared/api/types'
import { GAME, type View } from './types'

export type Grade = Pick<View, 'difficulty' | 'mode'>

export const TILE_COUNTS = { easy: 36, medium: 90, hard: 162, expert: 240 }
export const DIFFICULTIES = Object.keys(TILE_COUNTS) as Grade['difficulty'][]
export const MODES: readonly Grade['mode'][] = ['pictures', 'color_shape']

/** By the player's own calendar, so that it changes at their midnight. */
export function levelOfTheDay(date: Date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
  const day = parts.map((part) => String(part).padStart(2, '0')).join('-')
  return { difficulty: 'hard', seed: `day-${day}` } as const
}

/** The level in a shared rule set, whose config the server has checked. */
export function levelIn({ game, config }: Wire['SavedConfig']) {
  if (game !== GAME) return null
  const given = config as Partial<Grade & { tile_count: number | null }>
  const { difficulty = 'medium', mode = 'pictures', tile_count } = given
  return { config, difficulty, mode, tileCount: tile_count ?? TILE_COUNTS[difficulty] }
}
