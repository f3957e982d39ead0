/**
 * Finds a win by picks alone, or proves that there is none, within a budget. It takes the steps of
 * `solver.py` in the same order, and counts them alike, so both give the same verdict.
 *
 * A tile is its index in the puzzle's order. A pick that the next match does not need can always
 * wait, so the search goes from match to match.
 */
import { at, compare, groupBy, range } from '@/game-kit/engine/collections'
import { withCovers, type Tile } from './tiles'

export type Solution = { verdict: 'win'; firstPick: number } | { verdict: 'no_win' | 'unknown' }

/** Tiles that can be picked together, from the highest index down, as Python's bit sets compare. */
type Lift = number[]

class OutOfBudget extends Error {}

const joined = (a: Lift, b: Lift): Lift => [...new Set([...a, ...b])].sort((x, y) => y - x)

/** A board whose faces, with the tray's, come in whole matches. */
export class Puzzle {
  /** For each tile, those that lie next above it. */
  private readonly covers: number[][] = []
  /** For each face, its tiles. */
  private readonly byFace: number[][]
  private readonly faceOf: number[] = []
  /** A bit for each tile that the search has picked, 16 to a word so that it makes a string. */
  private readonly picked: number[]
  /** For each face, how many of its tiles are on the board. */
  private readonly left: number[]
  private readonly dead = new Set<string>()
  private budget = 0

  /** `tiles` are in the order that is most likely to win. */
  constructor(
    private readonly tiles: Tile[],
    private readonly capacity: number,
    private readonly matchCount: number,
  ) {
    const indexOf = new Map(tiles.map((tile, index) => [tile, index]))
    const index = (tile: Tile) => indexOf.get(tile) as number
    for (const [tile, covers] of withCovers(tiles)) this.covers[index(tile)] = covers.map(index)
    this.byFace = [...groupBy(range(tiles.length), (n) => at(tiles, n).face).values()]
    this.byFace.forEach((same, face) => same.forEach((tile) => (this.faceOf[tile] = face)))
    this.left = this.byFace.map(({ length }) => length)
    this.picked = range(Math.ceil(tiles.length / 16)).fill(0)
  }

  winsInOrder(): boolean {
    const left = [...this.left]
    let held = this.held()
    return this.covers.every((covers, tile) => {
      if (held >= this.capacity || covers.some((cover) => cover > tile)) return false
      const face = at(this.faceOf, tile)
      left[face] = at(left, face) - 1
      held += at(left, face) % this.matchCount ? 1 : 1 - this.matchCount
      return true
    })
  }

  /** Once for each puzzle. `budget` counts steps of work and not time. */
  solve(budget: number): Solution {
    if (this.winsInOrder()) return { verdict: 'win', firstPick: at(this.tiles, 0).id }
    this.budget = budget
    try {
      const lift = this.search()
      if (!lift) return { verdict: 'no_win' }
      const topDown = lift.map((tile) => at(this.tiles, tile)).sort((a, b) => b.layer - a.layer)
      return { verdict: 'win', firstPick: at(topDown, 0).id }
    } catch (error) {
      if (error instanceof OutOfBudget) return { verdict: 'unknown' }
      throw error
    }
  }

  /** The tiles of the first match of a win, if there is one. */
  private search(): Lift | undefined {
    if (this.left.every((count) => !count)) return []
    const next = new Map<string, { lift: Lift; held: number }>()
    for (const lift of this.matches()) {
      this.toggle(lift)
      const board = this.board()
      if (!this.dead.has(board)) next.set(board, { lift, held: this.held() })
      this.toggle(lift)
    }
    this.spend(this.tiles.length + next.size * this.byFace.length)
    const inOrder = [...next].sort(([, a], [, b]) => a.held - b.held || compare(a.lift, b.lift))
    for (const [board, { lift }] of inOrder) {
      if (this.dead.has(board)) continue
      this.toggle(lift)
      if (this.search()) return lift
      this.toggle(lift)
    }
    this.dead.add(this.board())
  }

  /** Each set of tiles that fits the tray and makes a match. */
  private *matches(): Generator<Lift> {
    const room = this.capacity - this.held()
    for (const [face, same] of this.byFace.entries()) {
      const missing = at(this.left, face) % this.matchCount || this.matchCount
      if (missing > room) continue
      const near = same
        .filter((tile) => this.isOnBoard(tile))
        .map((tile) => this.liftOf(tile, room))
        .filter(({ length }) => length <= room)
      if (near.length >= missing) yield* this.unions(near, missing, [], room)
    }
  }

  private *unions(lifts: Lift[], count: number, taken: Lift, room: number): Generator<Lift> {
    this.spend(4 * lifts.length)
    for (let index = 0; index + count <= lifts.length; index++) {
      const union = joined(taken, at(lifts, index))
      if (union.length > room) continue
      if (count === 1) yield union
      else yield* this.unions(lifts.slice(index + 1), count - 1, union, room)
    }
  }

  /** The tile and all that must be picked before it. It stops once they outgrow `room`. */
  private liftOf(tile: number, room: number): number[] {
    const lift = [tile]
    for (let n = 0; n < lift.length && lift.length <= room; n++) {
      for (const cover of at(this.covers, at(lift, n))) {
        if (this.isOnBoard(cover) && !lift.includes(cover)) lift.push(cover)
      }
    }
    return lift
  }

  private isOnBoard(tile: number): boolean {
    return !(at(this.picked, tile >> 4) & (1 << (tile & 15)))
  }

  /** Takes tiles off the board, or puts them back. */
  private toggle(lift: Lift): void {
    for (const tile of lift) {
      const face = at(this.faceOf, tile)
      this.left[face] = at(this.left, face) + (this.isOnBoard(tile) ? -1 : 1)
      this.picked[tile >> 4] = at(this.picked, tile >> 4) ^ (1 << (tile & 15))
    }
  }

  private board(): string {
    return String.fromCharCode(...this.picked)
  }

  /** What is in the tray follows from what is on the board. */
  private held(): number {
    const size = this.matchCount
    return this.left.reduce((held, count) => held + ((size - (count % size)) % size), 0)
  }

  private spend(steps: number): void {
    this.budget -= steps
    if (this.budget < 0) throw new OutOfBudget()
  }
}
