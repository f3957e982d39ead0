/** Building a level backwards from its win: an order of picks first, and then faces to suit it. */
import { at, Counter, sum } from '@/game-kit/engine/collections'
import type { Rng } from '@/game-kit/engine/rng'
import { withCovers, type Place } from './tiles'

/** A random order in which every place is free when its turn comes. */
export function pickingOrder<Placed extends Place>(places: Placed[], rng: Rng): Placed[] {
  interface Node {
    place: Placed
    coveredBy: number
    under: Node[]
  }
  const nodes = new Map<Placed, Node>()
  withCovers(places).forEach((covers, place) => {
    const node = { place, coveredBy: covers.length, under: [] }
    nodes.set(place, node)
    covers.forEach((cover) => nodes.get(cover)?.under.push(node))
  })
  const free = places.map((place) => nodes.get(place) as Node).filter((node) => !node.coveredBy)
  return places.map(() => {
    const { place, under } = at(free.splice(rng.below(free.length), 1), 0)
    for (const node of under) if (!--node.coveredBy) free.push(node)
    return place
  })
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
  // Kept up to date and not counted anew, since a shuffle runs this on the page.
  let [total, most] = [tray.length, mostOf(held)]
  return faces.map(() => {
    const hasRoom = total + matchCount - most < slots
    // Any other face leaves the nearest match as far off as it was, and takes a slot.
    const index = hasRoom ? 0 : waiting.findIndex((face) => held.of(face) === most)
    const face = at(waiting.splice(index, 1), 0)
    const count = (held.of(face) + 1) % matchCount
    held.set(face, count)
    total += count ? 1 : 1 - matchCount
    most = count ? Math.max(most, count) : mostOf(held)
    return face
  })
}
