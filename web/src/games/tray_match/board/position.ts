/** Enough of the rules to show a pick before a table on the server has answered it. */
import type { Tile, View } from '../types'

/** A tile is this many units square. */
export const SIZE = 2

/** A tile that was taken the moment it was uncovered has no face until the server tells it. */
export type Held = Pick<Tile, 'id' | 'face'>

export interface Position extends Pick<View, 'capacity' | 'match_count'> {
  tiles: Tile[]
  tray: Held[]
}

const covers = (a: Tile, b: Tile) =>
  a.layer > b.layer && Math.abs(a.x - b.x) < SIZE && Math.abs(a.y - b.y) < SIZE

export const isFull = ({ tray, capacity }: Position) => tray.length >= capacity

export function freeTile({ tiles }: Position, id: number): Tile | undefined {
  const tile = tiles.find((each) => each.id === id)
  return tile && !tiles.some((other) => covers(other, tile)) ? tile : undefined
}

const kinOf = (tray: Held[], face: string | null) =>
  tray.filter((held) => face !== null && held.face === face)

/** The tray with a tile after the last of its kind, or else at the end. */
export function gather(tray: Held[], { id, face }: Held): Held[] {
  const last = kinOf(tray, face).pop()
  const place = last ? tray.indexOf(last) + 1 : tray.length
  return [...tray.slice(0, place), { id, face }, ...tray.slice(place)]
}

export function afterPick(position: Position, tile: Tile): Position {
  const tray = gather(position.tray, tile)
  const kin = kinOf(tray, tile.face)
  return {
    ...position,
    tiles: position.tiles.filter((other) => other !== tile),
    tray: kin.length === position.match_count ? tray.filter((held) => !kin.includes(held)) : tray,
  }
}

export const idsIn = ({ tiles, tray }: Position) => new Set([...tiles, ...tray].map(({ id }) => id))

/** The tiles that have left the pile between two positions. */
export function takenBetween(before: Position, now: Position): Tile[] {
  const lying = new Set(now.tiles.map(({ id }) => id))
  return before.tiles.filter(({ id }) => !lying.has(id))
}

export interface Exposure {
  tile: Tile
  /** The longest run of tiles that lie one on another above it; 0 if it is free. */
  depth: number
  isHidden: boolean
}

/** Wider than any level, so that each unit square has a number of its own. */
const ROW = 10_000

export function survey(tiles: Tile[]): Exposure[] {
  const depthAt = new Map<number, number>()
  return [...tiles]
    .sort((a, b) => b.layer - a.layer)
    .map((tile) => {
      const corner = tile.y * ROW + tile.x
      const cells = [corner, corner + 1, corner + ROW, corner + ROW + 1]
      const above = cells.map((cell) => depthAt.get(cell) ?? 0)
      const depth = Math.max(...above)
      for (const cell of cells) depthAt.set(cell, depth + 1)
      return { tile, depth, isHidden: !above.includes(0) }
    })
}
