/** The server's checks on a word list, made here so that the editor can point at the pair. */
import type { Pair } from '../types'

const MOST_CHARACTERS = 80
const MOST_PAIRS = 1000
const MOST_BYTES = 48_000

type PairFault = { cause: 'oneSide' | 'tooLong' } | { cause: 'repeated'; other: number }

/** Equal for two faces that nobody could tell apart. */
export const asItLooks = (face: string) =>
  face
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Cs}\u200b]+/gu, ' ')
    .trim()

/** For each pair, what is wrong with it. An empty one is ignored; `other` counts from 1. */
export function pairFaults(pairs: readonly Pair[]): (PairFault | null)[] {
  const tidied = pairs.map((pair) => pair.map(asItLooks))
  const holders = new Map<string, number[]>()
  tidied.forEach((sides, index) => {
    for (const side of new Set(sides)) holders.set(side, [...(holders.get(side) ?? []), index])
  })
  return tidied.map((sides, index) => {
    const written = sides.filter(Boolean)
    const other = written.flatMap((side) => holders.get(side) ?? []).find((at) => at !== index)
    if (other !== undefined) return { cause: 'repeated', other: other + 1 }
    if (written.some((side) => [...side].length > MOST_CHARACTERS)) return { cause: 'tooLong' }
    return written.length === 1 ? { cause: 'oneSide' } : null
  })
}

export function listFault(pairs: readonly Pair[]): 'tooFew' | 'tooMany' | null {
  if (pairs.length < 2) return 'tooFew'
  const bytes = new TextEncoder().encode(pairs.flat().join('')).length + pairs.length * 8
  return pairs.length > MOST_PAIRS || bytes > MOST_BYTES ? 'tooMany' : null
}
