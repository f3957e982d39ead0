/** The server's checks on a word list, made here so that the editor can point at the pair. */
import type { Pair, Side } from '../types'

export const MOST_CHARACTERS = 80
export const MOST_PICTURES = 200
const MOST_PAIRS = 5000

type PairFault = { cause: 'oneSide' | 'tooLong' } | { cause: 'repeated'; other: number }

/** Equal for two faces that nobody could tell apart. */
const asItLooks = (face: string) =>
  face
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Cs}\u200b]+/gu, ' ')
    .trim()

const tidy = (side: Side): Side =>
  typeof side === 'string'
    ? asItLooks(side)
    : { picture: side.picture, label: asItLooks(side.label) }

export const tidied = ([front, back]: Pair): Pair => [tidy(front), tidy(back)]

const isTooLong = (side: Side) =>
  typeof side === 'string' && side.length > MOST_CHARACTERS && [...side].length > MOST_CHARACTERS

/** For each `tidied` pair, what is wrong with it. An empty one is ignored; `other` counts from 1. */
export function pairFaults(pairs: readonly Pair[]): (PairFault | null)[] {
  const faults = pairs.map(([front, back]): PairFault | null => {
    if (isTooLong(front) || isTooLong(back)) return { cause: 'tooLong' }
    return !front === !back ? null : { cause: 'oneSide' }
  })
  const firstWith = new Map<string, number>()
  pairs.forEach((pair, index) => {
    for (const side of pair) {
      const face = typeof side === 'string' ? side : side.picture
      const first = firstWith.get(face)
      if (first === undefined) firstWith.set(face, index)
      else if (side && first !== index) {
        faults[index] = { cause: 'repeated', other: first + 1 }
        faults[first] = { cause: 'repeated', other: index + 1 }
      }
    }
  })
  return faults
}

export function listFault(pairs: readonly Pair[]): 'tooFew' | 'tooMany' | null {
  if (pairs.length < 2) return 'tooFew'
  return pairs.length > MOST_PAIRS ? 'tooMany' : null
}
