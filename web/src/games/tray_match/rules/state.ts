/** A position of a level, hidden faces and all. */
import type { Config } from './config'
import { Puzzle } from './solver'
import type { Tile } from './tiles'

/** What never changes in a round. */
export interface Level extends Omit<Config, 'deal'> {
  tile_count: number
  width: number
  /** Tiles that are moved out go to the last row. */
  height: number
  shuffle_seed: string
}

export interface State {
  level: Level
  /** Those on the board, by id. */
  tiles: Tile[]
  tray: Tile[]
  /** Those that are left. */
  power_ups: Config['power_ups']
  /** Every id, in an order that won after the deal or the last shuffle. */
  line: number[]
  /** Those that can be undone, the latest last. */
  picks: { tile: Tile; tray_before: Tile[] }[]
  gave_up: boolean
}

export function puzzleOf({ level, tiles, line }: State): Puzzle {
  const byId = new Map(tiles.map((tile) => [tile.id, tile]))
  const inLine = line.flatMap((id) => byId.get(id) ?? [])
  return new Puzzle(inLine, level.capacity, level.match_count)
}
