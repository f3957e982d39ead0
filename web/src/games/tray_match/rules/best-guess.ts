/** The hard bot's pick, from the faces that show, for when the solver has found nothing in time. */
import { at, Counter, groupBy, least, sum } from '@/game-kit/engine/collections'
import type { State } from './state'
import { facesOf, isHidden, withCovers, type Tile } from './tiles'

const MOST_TILES_TRIED = 6

/** For a tray that has room. */
export function bestGuess(state: State): number {
  const coversOf = withCovers(state.tiles)
  const free = state.tiles.filter((tile) => !coversOf.get(tile)?.length)
  const plan = cheapestMatch(state, coversOf)
  return (free.find((tile) => plan?.has(tile)) ?? nearestToMatch(state, free)).id
}

/** Counting the tray and the free tiles. */
function nearestToMatch({ level, tray }: State, free: Tile[]): Tile {
  const [held, offered] = [new Counter(facesOf(tray)), new Counter(facesOf(free))]
  return least(free, ({ face }) => [
    -Math.min(level.match_count, held.of(face) + offered.of(face)),
    -held.of(face),
  ]) as Tile
}

/** The tiles of the match that shows, fits, and leaves the least in the tray. */
function cheapestMatch({ level, tray }: State, coversOf: Map<Tile, Tile[]>) {
  const [room, size] = [level.capacity - tray.length, level.match_count]
  const held = new Counter(facesOf(tray))
  const shown = (tile: Tile) => (isHidden(coversOf.get(tile) ?? []) ? '' : tile.face)

  const lifts = new Map<Tile, Tile[]>()
  for (const [tile, covers] of coversOf) {
    if (!covers.every((cover) => lifts.has(cover))) continue
    const lift = new Set([tile, ...covers.flatMap((cover) => lifts.get(cover) ?? [])])
    if (lift.size <= room) lifts.set(tile, [...lift])
  }
  const plans = [...groupBy(lifts, ([tile]) => shown(tile))].flatMap(([face, same]) => {
    const near = same.map(([, lift]) => lift).sort((a, b) => a.length - b.length)
    const tried = face ? near.slice(0, Math.max(MOST_TILES_TRIED, size)) : []
    return combinations(tried, size - held.of(face))
      .map((chosen) => new Set(chosen.flat()))
      .filter((plan) => plan.size <= room)
  })
  return least(plans, (plan) => {
    const counts = new Counter([...facesOf(tray), ...[...plan].map(shown)])
    const left = [...counts.values()].map((count) => count % size).filter(Boolean)
    // High tiles first, which keeps the pile level and many tiles free.
    return [sum(left) + left.length, plan.size, -sum([...plan].map(({ layer }) => layer))]
  })
}

function combinations<T>(items: T[], count: number): T[][] {
  if (!count) return [[]]
  return items.flatMap((_, n) =>
    combinations(items.slice(n + 1), count - 1).map((rest) => [at(items, n), ...rest]),
  )
}
