import { expect, it } from 'vitest'
import { geometryOf } from './geometry'

const geometry = geometryOf(
  { width: 14, height: 17, tile_count: 240, capacity: 7 },
  { left: 0, top: 0, width: 350, height: 425 },
  { left: 0, top: 500, width: 280, height: 50 },
)
const xOf = (x: number, layer: number, blind = true) =>
  geometry.onPile({ id: 0, face: null, x, y: 15, layer, blind }).x

it('fans each blind stack inwards, and keeps a third of a tile from the moved-out tiles', () => {
  const reach = (geometry.width * 4) / 3
  expect(xOf(0, 1)).toBeGreaterThan(xOf(0, 0))
  expect(xOf(12, 1)).toBeLessThan(xOf(12, 0))
  expect(xOf(0, 40) + reach).toBeLessThanOrEqual(xOf(4, 0, false))
  expect(xOf(12, 40)).toBeGreaterThanOrEqual(xOf(8, 0, false) + reach)
})

it('centres a tile on its slot, and scales it to fit', () => {
  expect(geometry.inTray(1)).toEqual({ x: 35, y: 500, scale: 0.8 })
})
