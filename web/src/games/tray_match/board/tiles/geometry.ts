/** Where tiles are drawn, in pixels from the table's corner. */
import type { Tile, View } from '../../types'
import { SIZE } from '../position'

export interface Box {
  left: number
  top: number
  width: number
  height: number
}

export type Extent = Pick<View, 'width' | 'height' | 'tile_count' | 'capacity'>

/** Where there is the room, a tile is this much taller than wide. */
const TALLEST = 1.14
/** In units: how far a blind stack may fan out and still stand apart from the moved-out tiles. */
const FAN_ROOM = 1.3
const WIDEST_FAN_STEP = 0.3
const TILES_PER_BLIND_LAYER = 20

export function geometryOf(level: Extent, room: Box, tray: Box) {
  const [columns, rows] = [level.width / SIZE, level.height / SIZE]
  const width = Math.max(1, Math.floor(Math.min(room.width / columns, room.height / rows)))
  const height = Math.max(1, Math.floor(Math.min(width * TALLEST, room.height / rows)))
  const left = room.left + (room.width - width * columns) / 2
  const top = room.top + (room.height - height * rows) / 2

  // From the level's size, and not from what is left, so that a stack keeps still as it shrinks.
  const fanStep = Math.min(
    WIDEST_FAN_STEP,
    FAN_ROOM / (level.tile_count / TILES_PER_BLIND_LAYER + 1),
  )
  const pitch = tray.width / level.capacity
  const trayScale = Math.min(pitch / width, tray.height / height)

  function onPile({ x, y, layer, blind }: Tile) {
    const inwards = blind ? Number(x === 0) - Number(x === level.width - SIZE) : 0
    const fanned = x + inwards * Math.min(layer * fanStep, FAN_ROOM)
    return {
      x: Math.round(left + (fanned * width) / SIZE),
      y: Math.round(top + (y * height) / SIZE),
      scale: 1,
    }
  }

  const inTray = (slot: number) => ({
    x: Math.round(tray.left + (slot + 0.5) * pitch - width / 2),
    y: Math.round(tray.top + (tray.height - height) / 2),
    scale: trayScale,
  })

  return { width, height, onPile, inTray }
}

export type Geometry = ReturnType<typeof geometryOf>
