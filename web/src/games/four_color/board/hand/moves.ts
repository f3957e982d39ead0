/** How a player moves a card within the hand. */

import { areAlike, heldIn, MAX_DEPTH, MAX_STACKS, type Stack } from './stacks'

/** In a stack with `depth` of its other cards above it, or alone in the gap before a stack. */
export type Place = { stack: number; depth: number } | { gap: number }

export type Limit = 'tooDeep' | 'tooMany'

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const
export type Direction = (typeof DIRECTIONS)[number]

export function positionOf(stacks: Stack[], id: number) {
  const stack = stacks.findIndex(({ cards }) => cards.some((held) => held.id === id))
  const cards = stacks[stack]?.cards ?? []
  return { stack, depth: cards.findIndex((held) => held.id === id), size: cards.length }
}

/** Also closes up any empty stacks. The result may break a limit. */
export function moved(stacks: Stack[], id: number, place: Place): Stack[] {
  const moving = heldIn(stacks).filter((held) => held.id === id)
  const next = stacks.map((stack) => ({
    ...stack,
    cards: stack.cards.filter((held) => held.id !== id),
  }))
  if ('gap' in place) {
    // Like its neighbour, so that the loose end stays in one piece.
    const isLoose = stacks[Math.max(0, place.gap - 1)]?.isLoose ?? false
    next.splice(place.gap, 0, { isLoose, cards: moving })
  } else {
    next[place.stack]?.cards.splice(place.depth, 0, ...moving)
  }
  return next.filter(({ cards }) => cards.length > 0)
}

export function limitBrokenBy(stacks: Stack[]): Limit | undefined {
  if (stacks.length > MAX_STACKS) return 'tooMany'
  return stacks.some(({ cards }) => cards.length > MAX_DEPTH) ? 'tooDeep' : undefined
}

/**
 * The nearest place that way with room. Sideways, a card passes through the gaps as well as the
 * stacks, so four keys can make any arrangement.
 */
export function placeToward(stacks: Stack[], id: number, direction: Direction): Place | undefined {
  const { stack, depth, size } = positionOf(stacks, id)
  if (direction === 'up') return depth > 0 ? { stack, depth: depth - 1 } : undefined
  if (direction === 'down') return depth < size - 1 ? { stack, depth: depth + 1 } : undefined

  const places = stacks.flatMap(({ cards }, index): Place[] => [
    { stack: index, depth: cards.length },
    { gap: index + 1 },
  ])
  const ahead =
    direction === 'right'
      ? places.slice(2 * stack + 1)
      : [{ gap: 0 }, ...places.slice(0, 2 * stack)].reverse()
  return ahead.find((place) => {
    const next = moved(stacks, id, place)
    return !limitBrokenBy(next) && !areAlike(next, stacks)
  })
}
