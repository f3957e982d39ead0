import { sidesOf, type Config, type Grid } from '../../setup/config'
import type { Pair } from '../../types'
import { faceOf, fillableGrid, isPicture, pairsOn, type Deck } from '../deck'
import { countsOf, type Progress } from './progress'

/**
 * Up to half are pairs that the player misses at least every other time, and the rest are those
 * seen least. The server draws for its tables by the same rule.
 */
export function drawPairs(
  pairs: readonly Pair[],
  count: number,
  progress: Progress | undefined,
  random: () => number = Math.random,
): Pair[] {
  const counted = pairs.map((pair) => ({ pair, lot: random(), ...countsOf(progress, pair) }))
  const hard = counted
    .filter(({ seen, missed }) => missed > 0 && 2 * missed >= seen)
    .sort((a, b) => b.missed / b.seen - a.missed / a.seen || a.lot - b.lot)
    .slice(0, Math.floor(count / 2))
  const rest = counted
    .filter((each) => !hard.includes(each))
    .sort((a, b) => a.seen - b.seen || b.missed - a.missed || a.lot - b.lot)
  return [...hard, ...rest].slice(0, count).map(({ pair }) => pair)
}

export const boardOf = (deck: Deck, grid: Grid): Config => ({
  ...sidesOf(fillableGrid(grid, deck.pairs.length)),
  flip_back_delay_ms: deck.flip_back_delay_ms,
})

const countedFor = ({ id, maker }: Deck) => id && maker && { deck_id: id }

/** One round on this device. */
export function soloConfig(deck: Deck, grid: Grid, progress?: Progress): Config {
  const count = pairsOn(fillableGrid(grid, deck.pairs.length))
  const pairs = drawPairs(deck.pairs, count, progress)
  const pictures = pairs.flat().filter(isPicture)
  return {
    ...boardOf(deck, grid),
    ...countedFor(deck),
    faces: pairs.map((pair) => pair.map(faceOf)),
    ...(pictures.length > 0 && {
      pictures: Object.fromEntries(pictures.map(({ picture, label }) => [picture, label])),
    }),
    ...(deck.languages.some(Boolean) && { languages: deck.languages }),
  }
}

/** The server draws each round from a deck that it has. An old link's words all fit a request. */
export function tableConfig(deck: Deck, grid: Grid): Config {
  if (!deck.id) return soloConfig(deck, grid)
  const source = countedFor(deck) || { faces: deck.pairs.map((pair) => pair.map(faceOf)) }
  return { ...boardOf(deck, grid), ...source }
}
