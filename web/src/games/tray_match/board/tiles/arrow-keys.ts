/** Moving the keyboard's focus among the free tiles, which lie on no grid. */
import type { Tile } from '../../types'

export const inReadingOrder = (tiles: Tile[]) => [...tiles].sort((a, b) => a.y - b.y || a.x - b.x)

export function nearest(tiles: Tile[], to: Tile): Tile | undefined {
  const distance = ({ x, y }: Tile) => Math.hypot(x - to.x, y - to.y)
  return [...tiles].sort((a, b) => distance(a) - distance(b))[0]
}

/** Left and right follow the order of `tiles`, and so reach every one. Undefined for other keys. */
export function tileAfter(key: string, from: Tile, tiles: Tile[]): Tile | undefined {
  const place = tiles.indexOf(from)
  const nearestWhere = (lies: (tile: Tile) => boolean) => nearest(tiles.filter(lies), from) ?? from
  switch (key) {
    case 'ArrowLeft':
      return tiles[place - 1] ?? from
    case 'ArrowRight':
      return tiles[place + 1] ?? from
    case 'ArrowUp':
      return nearestWhere(({ y }) => y < from.y)
    case 'ArrowDown':
      return nearestWhere(({ y }) => y > from.y)
    case 'Home':
      return tiles[0]
    case 'End':
      return tiles[tiles.length - 1]
  }
}
