import { expect, it } from 'vitest'
import { row } from '../sample-view'
import { inReadingOrder, tileAfter } from './arrow-keys'

const PLACES = [
  { x: 0, y: 0 },
  { x: 8, y: 0 },
  { x: 1, y: 3 },
  { x: 9, y: 5 },
]
const tiles = row('ABCD').map((tile) => ({ ...tile, ...PLACES[tile.id] }))

it.each([
  ['ArrowRight', 1, 2],
  ['ArrowLeft', 0, 0],
  ['ArrowDown', 1, 3],
  ['ArrowUp', 2, 0],
  ['ArrowDown', 3, 3],
  ['End', 0, 3],
  ['Tab', 0, undefined],
])('%s goes from tile %i to %s', (key, from, to) => {
  expect(tileAfter(key, tiles[from], inReadingOrder([...tiles].reverse()))?.id).toBe(to)
})
