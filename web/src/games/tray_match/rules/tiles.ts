/** Tiles, and which lie on which. */

/** A tile is this many units square. */
export const SIZE = 2
export const MOST_TILES = 600

export interface Place {
  x: number
  y: number
  layer: number
  /** In a side stack, where only the top tile shows. */
  blind: boolean
}

export interface Tile extends Place {
  /** Its place in the deal, which says nothing of its face. */
  id: number
  face: string
}

/** Wider than any level, so that each unit square has a number of its own. */
const ROW = 4 * MOST_TILES

export function cellsOf({ x, y }: Place): number[] {
  const corner = y * ROW + x
  return [corner, corner + 1, corner + ROW, corner + ROW + 1]
}

/**
 * From the top layer down, each place and what lies next above each of its covered cells. So a
 * free tile has no covers, and a wholly hidden one has four.
 */
export function withCovers<Placed extends Place>(places: readonly Placed[]): Map<Placed, Placed[]> {
  const lowest = new Map<number, Placed>()
  const coversOf = new Map<Placed, Placed[]>()
  for (const place of [...places].sort((a, b) => b.layer - a.layer)) {
    const covers: Placed[] = []
    for (const cell of cellsOf(place)) {
      const cover = lowest.get(cell)
      if (cover) covers.push(cover)
      lowest.set(cell, place)
    }
    coversOf.set(place, covers)
  }
  return coversOf
}

export const isHidden = (covers: unknown[]) => covers.length === SIZE * SIZE

export const overlap = (a: Place, b: Pick<Place, 'x' | 'y'>) =>
  Math.abs(a.x - b.x) < SIZE && Math.abs(a.y - b.y) < SIZE

export const isFree = (tile: Place, tiles: readonly Place[]) =>
  !tiles.some((other) => other.layer > tile.layer && overlap(tile, other))

export const facesOf = (tiles: readonly Tile[]) => tiles.map(({ face }) => face)
