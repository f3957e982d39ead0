/** How often one player has seen and missed each pair, counted as the server counts it. */
import type { Pair } from '../../types'
import { faceOf } from '../deck'
import type { PairCount } from '../library/api'

export interface Counts {
  seen: number
  missed: number
}

/** By each pair's first face. */
export type Progress = ReadonlyMap<string, Counts>

/** A finished round of one player. */
export interface Round {
  faces: readonly (readonly string[])[]
  layout: readonly string[]
  /** The places that were turned, in order. */
  flips: readonly number[]
}

const UNSEEN: Counts = { seen: 0, missed: 0 }

export const countsOf = (progress: Progress | undefined, [front]: Pair) =>
  progress?.get(faceOf(front)) ?? UNSEEN

/** A pair is missed if a failed move began with one of its cards after the other had been seen. */
export function withRound(progress: Progress | undefined, round: Round): Progress {
  const { faces, layout, flips } = round
  const pairAt = layout.map((face) => faces.find((pair) => pair.includes(face))?.[0] ?? face)
  const missed = new Set<string | undefined>()
  flips.forEach((place, index) => {
    const [pair, next] = [pairAt[place], flips[index + 1]]
    if (index % 2 || next === undefined || pairAt[next] === pair) return
    if (flips.slice(0, index).some((old) => old !== place && pairAt[old] === pair)) missed.add(pair)
  })
  const counted = new Map(progress)
  for (const pair of new Set(flips.flatMap((place) => pairAt[place] ?? []))) {
    const before = counted.get(pair) ?? UNSEEN
    counted.set(pair, { seen: before.seen + 1, missed: before.missed + Number(missed.has(pair)) })
  }
  return counted
}

/**
 * The server lacks the rounds that wait to be uploaded, and this device those played elsewhere.
 * Counts only rise, so the greater of the two never counts a round twice.
 */
export function caughtUp(
  own: Progress | undefined,
  { pairs, pair_ids }: { pairs: readonly Pair[]; pair_ids: readonly number[] },
  stored: readonly PairCount[],
): Progress {
  const byId = new Map(stored.map((counts) => [counts.pair_id, counts]))
  const progress = new Map<string, Counts>()
  pairs.forEach((pair, index) => {
    const [here, there] = [countsOf(own, pair), byId.get(pair_ids[index] ?? -1) ?? UNSEEN]
    const [seen, missed] = [Math.max(here.seen, there.seen), Math.max(here.missed, there.missed)]
    if (seen > 0) progress.set(faceOf(pair[0]), { seen, missed })
  })
  return progress
}
