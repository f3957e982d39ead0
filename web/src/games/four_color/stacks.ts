/** How a hand stands on the table: upright stacks, one a group, with loose cards at the end. */

import { holds, without } from './cards'
import { findGroups, type Manner } from './grouping'
import type { Card } from './types'

/** Eight stacks of four keep every card 40 px square on a 320 px screen. */
export const MAX_STACKS = 8
export const MAX_DEPTH = 4

export interface HeldCard {
  /** Tells twins apart, for as long as the arrangement lasts. */
  id: number
  card: Card
}

export interface Stack {
  isLoose: boolean
  cards: HeldCard[]
}

export const cardsIn = (stacks: Stack[]) =>
  stacks.flatMap(({ cards }) => cards.map(({ card }) => card))

export function arrange(hand: readonly Card[], manner?: Manner): Stack[] {
  const { groups, loose } = findGroups(hand, manner)
  const large = groups
    .filter((group) => group.length > 2)
    .flatMap((group) => split(group, MAX_DEPTH))
  const singles = split(groups.filter((group) => group.length === 1).flat(), MAX_DEPTH)
  const pairs = groups.filter((group) => group.length === 2)

  const room = MAX_STACKS - large.length - singles.length
  const roomy = split(loose, MAX_DEPTH - 1)
  const looseStacks = pairs.length + roomy.length <= room ? roomy : split(loose, MAX_DEPTH)
  const grouped = [...large, ...doubleUp(pairs, room - looseStacks.length), ...singles]

  let nextId = 0
  return [...grouped, ...looseStacks].map((cards, index) => ({
    isLoose: index >= grouped.length,
    cards: cards.map((card) => ({ id: nextId++, card })),
  }))
}

/**
 * Takes out the cards that have left the hand, and moves nothing else: an emptied stack keeps its
 * place. Of two twins, the one with `playedId` goes.
 */
export function follow(
  stacks: Stack[],
  hand: readonly Card[],
  playedId?: number,
  manner?: Manner,
): Stack[] {
  if (!holds(cardsIn(stacks), hand)) return arrange(hand, manner)
  const gone = without(cardsIn(stacks), hand)

  // A claim most likely took its cards from one stack, and otherwise from the loose end.
  const fromTheEnd = [...stacks].reverse()
  const source = fromTheEnd.find((stack) => holds(cardsIn([stack]), gone))
  const candidates = [
    ...stacks.flatMap(({ cards }) => cards.filter(({ id }) => id === playedId)),
    ...(source?.cards ?? []),
    ...fromTheEnd.flatMap(({ cards }) => cards),
  ]
  const leaving = new Set<HeldCard | undefined>()
  for (const card of gone) {
    leaving.add(candidates.find((held) => held.card === card && !leaving.has(held)))
  }
  return stacks.map((stack) => ({
    ...stack,
    cards: stack.cards.filter((held) => !leaving.has(held)),
  }))
}

/** Into as few stacks as `depth` allows, as even as can be. */
function split(cards: Card[], depth: number): Card[][] {
  const count = Math.ceil(cards.length / depth)
  const edge = (index: number) => Math.ceil((index * cards.length) / count)
  return Array.from({ length: count }, (_, index) => cards.slice(edge(index), edge(index + 1)))
}

/** Puts two pairs in one stack, as often as it takes to fit `room`. */
function doubleUp(pairs: Card[][], room: number): Card[][] {
  const [first, second, ...rest] = pairs
  if (!first || !second || pairs.length <= room) return pairs
  return [[...first, ...second], ...doubleUp(rest, room - 1)]
}
