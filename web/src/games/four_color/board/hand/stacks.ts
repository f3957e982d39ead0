/** How a hand stands on the table: upright stacks, one a group, with loose cards at the end. */

import { holds, without } from '@/shared/cards/cards'
import { findGroups, type GroupingRules } from './grouping'
import type { Card } from '../../types'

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

export const heldIn = (stacks: Stack[]) => stacks.flatMap(({ cards }) => cards)

export const cardsIn = (stacks: Stack[]) => heldIn(stacks).map(({ card }) => card)

/** Whether the two would look the same, apart from any gaps. */
export function areAlike(a: Stack[], b: Stack[]): boolean {
  const spell = (stacks: Stack[]) => stacks.map((stack) => cardsIn([stack]).join()).filter(Boolean)
  return spell(a).join('|') === spell(b).join('|')
}

export function arrange(hand: readonly Card[], rules?: GroupingRules): Stack[] {
  const { groups, loose } = findGroups(hand, rules)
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

/** Arranges the same cards afresh. Each keeps its id, and so can be seen to travel. */
export function sorted(stacks: Stack[], rules?: GroupingRules): Stack[] {
  const unplaced = heldIn(stacks)
  const take = ({ card }: HeldCard) =>
    unplaced.splice(
      unplaced.findIndex((held) => held.card === card),
      1,
    )
  return arrange(cardsIn(stacks), rules).map((stack) => ({
    ...stack,
    cards: stack.cards.flatMap(take),
  }))
}

/**
 * Takes out the cards that have left the hand, adds any that have come, and moves nothing else: an
 * emptied stack keeps its place. Of two twins, the one with `playedId` goes.
 */
export function follow(
  stacks: Stack[],
  hand: readonly Card[],
  playedId?: number,
  rules?: GroupingRules,
): Stack[] {
  const come = without(hand, cardsIn(stacks))
  const isAnotherHand = come.length > hand.length / 2
  if (isAnotherHand) return arrange(hand, rules)
  return come.reduce(withCard, withoutCards(stacks, without(cardsIn(stacks), hand), playedId))
}

/** At the loose end: in a stack of its own if there is room, and else in the last with room. */
function withCard(stacks: Stack[], card: Card): Stack[] {
  const held = { id: Math.max(...heldIn(stacks).map(({ id }) => id)) + 1, card }
  if (stacks.length < MAX_STACKS) return [...stacks, { isLoose: true, cards: [held] }]
  const last = stacks.filter(({ cards }) => cards.length < MAX_DEPTH).pop()
  return stacks.map((stack) =>
    stack === last ? { ...stack, cards: [...stack.cards, held] } : stack,
  )
}

function withoutCards(stacks: Stack[], gone: Card[], playedId?: number): Stack[] {
  // A claim most likely took its cards from one stack, and otherwise from the loose end.
  const fromTheEnd = [...stacks].reverse()
  const source = fromTheEnd.find((stack) => holds(cardsIn([stack]), gone))
  const candidates = [
    ...heldIn(stacks).filter(({ id }) => id === playedId),
    ...(source?.cards ?? []),
    ...heldIn(fromTheEnd),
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
