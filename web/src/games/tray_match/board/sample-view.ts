import type { Tile, View } from '../types'
import { freeTile, isFull } from './position'

/** For tests: tiles side by side, with ids from 0. */
export const row = (faces: string): Tile[] =>
  [...faces].map((face, id) => ({ id, face, x: id * 2, y: 0, layer: 0, blind: false }))

/** For tests: what the server would show. The ids of the tray's tiles start at 100. */
export function viewOf(tiles: Tile[], held = '', others: string[] = []): View {
  const tray = [...held].map((face, index) => ({ id: 100 + index, face }))
  const position = { tiles, tray, capacity: 7, match_count: 3 }
  const picks = isFull(position) ? [] : tiles.filter(({ id }) => freeTile(position, id))
  return {
    ...position,
    tiles: tiles.map((tile) => ({ ...tile, free: !!freeTile(position, tile.id) })),
    seat: 0,
    difficulty: 'easy',
    mode: 'pictures',
    width: 14,
    height: 13,
    tile_count: tiles.length + tray.length,
    power_ups: { undo: 3, shuffle: 1, move_out: 1 },
    power_ups_used: 0,
    legal_actions: [
      ...picks.map(({ id }) => ({ action_type: 'pick', action_data: { tile_id: id } })),
      ...others.map((action_type) => ({ action_type, action_data: {} })),
    ],
    result: null,
  }
}
