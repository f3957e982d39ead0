/** Finds the groups that a player would see in a hand. For display only: the server judges. */

import {
  COLORS,
  colorOf,
  holds,
  isGold,
  rankOf,
  sortCards,
  standsAlone,
  tripletsIn,
  without,
} from '@/shared/cards/cards'
import type { Card, RuleSet, View } from '../../types'

interface Grouping {
  groups: Card[][]
  loose: Card[]
}

/** What the table's rules ask of a grouping. */
export interface GroupingRules {
  /** Whether there are such groups. Unless it is said, there are. */
  soldierPairs?: boolean
  kanOfGenerals?: boolean
  /** How many 坎 must stay whole. */
  owed?: number
  /** Decides between groupings that leave equally many cards loose. */
  worth?: (group: Card[]) => number
}

/** A player who is yet to declare sees every 坎 that they could. */
export function groupingRulesOf(
  { phase, hand, owed, seat }: View,
  ruleSet: RuleSet | undefined,
): GroupingRules {
  return {
    soldierPairs: ruleSet?.soldier_pairs,
    kanOfGenerals: ruleSet?.kan_of_generals,
    owed: phase === 'declare' ? tripletsIn(hand).length : owed[seat ?? 0],
  }
}

const RUNS = [
  ['K', 'A', 'E'],
  ['R', 'H', 'C'],
]

/** Leaves the fewest cards loose, and after that prefers large groups and identical cards. */
export function findGroups(hand: readonly Card[], rules: GroupingRules = {}): Grouping {
  const { owed = 0 } = rules
  const free = freeGrouping(hand, rules)
  if (free.groups.flatMap(tripletsIn).length >= owed) return free
  const keeping = tripletsIn(hand).map((kan) => {
    const rest = findGroups(without(hand, kan), { ...rules, owed: owed - 1 })
    return { ...rest, groups: [kan, ...rest.groups] }
  })
  return keeping.sort((a, b) => merit(b, rules) - merit(a, rules))[0] ?? free
}

function freeGrouping(hand: readonly Card[], rules: GroupingRules): Grouping {
  const blocks = new Map<string, Card[]>()
  for (const card of sortCards(hand)) {
    blocks.set(blockOf(card), [...(blocks.get(blockOf(card)) ?? []), card])
  }
  const parts = Array.from(blocks.values(), (cards) => bestGrouping(cards, rules))
  return {
    groups: parts.flatMap((part) => part.groups),
    loose: parts.flatMap((part) => part.loose),
  }
}

/** No group spans two blocks, so each is searched alone. */
function blockOf(card: Card): string {
  if (isGold(card)) return 'gold'
  const run = runOf(card)
  return run ? run.join() : 'soldiers'
}

function runOf(card: Card): Card[] | undefined {
  const ranks = RUNS.find((run) => run.includes(rankOf(card)))
  return ranks?.map((rank) => (colorOf(card) + rank) as Card)
}

function bestGrouping(cards: Card[], rules: GroupingRules): Grouping {
  const [first, ...others] = cards
  if (!first) return { groups: [], loose: [] }
  if (isGold(first))
    return { groups: cards.length > 2 ? [cards] : cards.map((bar) => [bar]), loose: [] }

  const rest = bestGrouping(others, rules)
  let best: Grouping = { groups: rest.groups, loose: [first, ...rest.loose] }
  for (const group of groupsWith(first, rules).filter((candidate) => holds(cards, candidate))) {
    const { groups, loose } = bestGrouping(without(cards, group), rules)
    const grouping = { groups: [group, ...groups], loose }
    if (merit(grouping, rules) > merit(best, rules)) best = grouping
  }
  return best
}

function identicalSizes(card: Card, { soldierPairs = true, kanOfGenerals = true }: GroupingRules) {
  if (standsAlone(card)) return kanOfGenerals ? [1, 3, 4] : [1, 4]
  return soldierPairs || rankOf(card) !== 'P' ? [2, 3, 4] : [3, 4]
}

/** Every group that a card other than gold could be in. */
export function groupsWith(card: Card, rules: GroupingRules): Card[][] {
  const identical = identicalSizes(card, rules).map((size) => Array<Card>(size).fill(card))
  const run = runOf(card)
  if (run) return [...identical, run]
  const soldiers = COLORS.map((color): Card => `${color}P`)
  const threes = without(soldiers, [card]).map((absent) => without(soldiers, [absent]))
  return [...identical, soldiers, ...threes]
}

const bulk = (group: Card[]) =>
  group.length ** 2 * (new Set(group).size === 1 && group.length > 2 ? 2 : 1)

function merit({ groups, loose }: Grouping, { worth = bulk }: GroupingRules): number {
  return groups.reduce((sum, group) => sum + worth(group), 0) - 100 * loose.length
}
