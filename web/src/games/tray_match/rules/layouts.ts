/** Where the tiles of a level lie: a shaped pile, and two blind stacks below it. */
import { at, least, range, sum } from '@/game-kit/engine/collections'
import type { Rng } from '@/game-kit/engine/rng'
import { SIZE, type Place } from './tiles'

const COLUMNS = 7
export const WIDTH = COLUMNS * SIZE
const MOST_IN_SMALL_PILE = 60
const TILES_PER_BLIND_PAIR = 20

// The left half and the middle column of each shape. A digit is how high the pile is there.
export const SMALL = {
  mound: '..11 .122 .123 .122 ..11',
  diamond: '...2 ..22 .223 ..22 ...2',
  heart: '.22. .232 .233 ..22 ...2',
  hourglass: '.232 ..22 ...2 ..22 .232',
  wreath: '..22 .222 .22. .222 ..22',
}
export const LARGE = {
  pyramid: '1111 1222 1233 1234 1233 1222 1111',
  diamond: '...2 ..23 .234 2345 .234 ..23 ...2',
  heart: '.22. 2332 2443 2344 .234 ..23 ...2',
  hourglass: '2344 .234 ..23 ...2 ..23 .234 2344',
  wreath: '.233 2333 332. 33.. 332. 2333 .233',
  butterfly: '33.. 443. 3432 .222 .332 343. 33..',
  towers: '441. 4411 1112 .123 1112 4411 441.',
  lantern: '..22 .233 2344 2344 .233 ..22 ...2',
}

/** `tileCount` places, from the bottom layer up. */
export function layOut(tileCount: number, rng: Rng): Place[] {
  const shapes = Object.values(tileCount <= MOST_IN_SMALL_PILE ? SMALL : LARGE)
  const heights = at(shapes, rng.below(shapes.length)).split(' ').map(mirrored)
  const room = tileCount - 2 * (Math.floor(tileCount / TILES_PER_BLIND_PAIR) + 1)
  const pile: Place[] = []
  for (const twins of inBuildingOrder(heights)) {
    if (pile.length + twins.length > room) break
    pile.push(...twins)
  }
  const stacks = range(tileCount - pile.length).map((n) => ({
    x: (n % 2) * (WIDTH - SIZE),
    y: heights.length * SIZE + 1,
    layer: Math.floor(n / 2),
    blind: true,
  }))
  return [...pile, ...stacks].sort((a, b) => a.layer - b.layer || a.y - b.y || a.x - b.x)
}

const mirrored = (half: string) =>
  [...half, ...[...half].reverse().slice(1)].map((digit) => (digit === '.' ? 0 : Number(digit)))

/** Without end, each place with its mirror image, so that the pile grows in proportion. */
function* inBuildingOrder(heights: number[][]): Generator<Place[]> {
  const columns = range(SIZE * heights.length - 1).flatMap((y) =>
    range(COLUMNS)
      .filter((x) => x % SIZE === y % 2)
      .map((x) => ({ x, y, layer: y % 2, height: heightAt(heights, x, y) }))
      .filter(({ height }) => height),
  )
  const lowest = () => least(columns, ({ layer, height }) => [(layer + 0.5) / height, layer])
  for (let column = lowest(); column; column = lowest()) {
    const { x, y, layer } = column
    yield [...new Set([x, WIDTH - SIZE - x])].map((x) => ({ x, y, layer, blind: false }))
    column.layer += 2
  }
}

/** Odd places straddle four even ones, and need at least three to rest on. */
function heightAt(heights: number[][], x: number, y: number): number {
  const under = [x, x + 1].flatMap((across) =>
    [y, y + 1].map((down) => at(at(heights, Math.floor(down / SIZE)), Math.floor(across / SIZE))),
  )
  return under.filter((height) => !height).length <= 1 ? sum(under) / under.length : 0
}
