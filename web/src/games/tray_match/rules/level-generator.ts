/** Building a level backwards from its win: an order of picks first, and then faces to suit it. */
import { at, Counter, sum } from '@/game-kit/engine/collections'
import type { Rng } from '@/game-kit/engine/rng'
import { withCovers, type Place } from './tiles'

/** A random order in which every place is free when its turn comes. */
export function pickingOrder<Placed extends Place>(places: Placed[], rng: Rng): Placed[] {
  const coveredBy = new Counter<Placed>()
  const under = new Map(places.map((place) => [place, [] as Placed[]]))
  for (const [place, covers] of withCovers(places)) {
    coveredBy.set(place, covers.length)
    for (const cover of covers) under.get(cover)?.push(place)
  }
  const free = places.filter((place) => !coveredBy.of(place))
  const order: Placed[] = []
  while (free.length) {
    const taken = at(free.splice(rng.below(free.length), 1), 0)
    order.push(taken)
    for (const place of under.get(taken) ?? []) {
      coveredBy.set(place, coveredBy.of(place) - 1)
      if (!coveredBy.of(place)) free.push(place)
    }
  }
  return order
}

const mostOf = (held: Counter<string>) => Math.max(0, ...held.values())

/** How full the tray gets on the shortest way to a match, if any tile can be had. */
export const slotsNeeded = (held: Counter<string>, matchCount: number) =>
  sum(held.values()) + matchCount - mostOf(held)

/**
 * `faces` in a random order that never needs more than `slots` of the tray. A tray that needs more
 * as it stands is cleared by the shortest way first.
 */
export function faceOrder(
  faces: string[],
  tray: string[],
  matchCount: number,
  slots: number,
  rng: Rng,
): string[] {
  const [waiting, held] = [rng.shuffled(faces), new Counter(tray)]
  return faces.map(() => {
    const most = mostOf(held)
    const hasRoom = slotsNeeded(held, matchCount) < slots
    // Any other face leaves the nearest match as far off as it was, and takes a slot.
    const index = hasRoom ? 0 : waiting.findIndex((face) => held.of(face) === most)
    const face = at(waiting.splice(index, 1), 0)
    held.set(face, (held.of(face) + 1) % matchCount)
    return face
  })
}
