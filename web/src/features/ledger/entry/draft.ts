/** The score changes of one round, as they are being typed. */
import { digitsOf } from '@/shared/platform/text'
import type { Entry, NewScore } from '../api'

export const MOST_POINTS = 1_000_000
export const MOST_PLAYERS = 16

/** A phone's number pad has no minus, so the sign is chosen apart from the digits. */
export interface Line {
  userId: string
  sign: 1 | -1
  digits: string
  /** Someone who is unticked keeps their line, so that a slip loses nothing. */
  isPlaying: boolean
}

/** Most of those at a table lose. */
export const blankLine = (userId: string): Line => ({
  userId,
  sign: -1,
  digits: '',
  isPlaying: true,
})

/** Stored lines, unless they are not. */
export function restoredLines(stored: unknown): Line[] | null {
  const isLine = (line: Line | null) =>
    typeof line?.userId === 'string' && Math.abs(line.sign) === 1 && /^\d*$/.test(line.digits)
  return Array.isArray(stored) && stored.every(isLine) ? stored : null
}

/** After a merge, one person may have two of a round's scores. */
export function linesOf({ scores }: Entry): Line[] {
  const sums = new Map<string, number>()
  for (const { user, points } of scores) sums.set(user.id, (sums.get(user.id) ?? 0) + points)
  return [...sums].map(([userId, points]) => ({
    ...blankLine(userId),
    sign: points > 0 ? 1 : -1,
    digits: String(Math.abs(points)),
  }))
}

/** A keyboard that has + and − may use them. */
export function typedInto(line: Line, text: string): Line {
  const mark = /[-+−]/.exec(text.normalize('NFKC'))?.[0]
  const sign = mark ? (mark === '+' ? 1 : -1) : line.sign
  return { ...line, sign, digits: digitsOf(text).replace(/^0+(?=\d)/, '') }
}

export interface Balance {
  /** For each line, or null while it is not known. */
  points: (number | null)[]
  /** The index of the only blank line, which is worked out from the others. */
  filled: number | null
  sum: number
  fault: 'tooFew' | 'blanks' | 'tooLarge' | 'unbalanced' | null
}

/** `total` is not zero for a round at which bots sat, since the ledger leaves their scores out. */
export function balance(lines: Line[], total = 0): Balance {
  const add = (all: (number | null)[]) => all.reduce<number>((sum, each) => sum + (each ?? 0), 0)
  const points = lines.map(({ sign, digits }) => (digits ? sign * Number(digits) || 0 : null))
  const blanks = points.filter((each) => each === null).length
  const filled = blanks === 1 && lines.length > 1 ? points.indexOf(null) : null
  if (filled !== null) points[filled] = total - add(points)
  const sum = add(points)

  function fault(): Balance['fault'] {
    if (lines.length < (total ? 1 : 2)) return 'tooFew'
    if (points.includes(null)) return 'blanks'
    if (points.some((each) => Math.abs(each ?? 0) > MOST_POINTS)) return 'tooLarge'
    return sum === total || sum === 0 ? null : 'unbalanced'
  }
  return { points, filled, sum, fault: fault() }
}

/**
 * The server takes whoever gained the most for the winner. That may be untrue of the original, as
 * in a drawn round, so its winners stand for as long as the same people gain the most.
 */
export function keepingWinners(scores: NewScore[], original: Entry): NewScore[] {
  const leaders = (all: NewScore[]) => {
    const most = Math.max(...all.map(({ points }) => points))
    return all.flatMap(({ user_id, points }) => (points === most ? [user_id] : [])).sort()
  }
  const before = original.scores.map(({ user, points, won }) => ({ user_id: user.id, points, won }))
  if (leaders(scores).join() !== leaders(before).join()) return scores
  const hasWon = (id: string) => before.some(({ user_id, won }) => won && user_id === id)
  return scores.map((score) => ({ ...score, won: hasWon(score.user_id) }))
}
