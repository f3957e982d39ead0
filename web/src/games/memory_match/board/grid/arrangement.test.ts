import { expect, it } from 'vitest'
import { arrange, cellSize, placeAfter } from './arrangement'

it('turns a wide board for an upright screen, keeping neighbours together', () => {
  expect(arrange(3, 2, false)).toEqual({ columns: 3, rows: 2, order: [0, 1, 2, 3, 4, 5] })
  expect(arrange(3, 2, true)).toEqual({ columns: 2, rows: 3, order: [0, 3, 1, 4, 2, 5] })
  expect(arrange(2, 2, true).order).toEqual([0, 1, 2, 3])
})

it('gives words a wider card than pictures', () => {
  const room = { width: 800, height: 300 }
  expect(cellSize(4, 3, room, false)).toEqual({ width: 105, height: 100 })
  expect(cellSize(4, 3, room, true)).toEqual({ width: 160, height: 100 })
})

it.each([
  ['ArrowRight', 1, 2],
  ['ArrowRight', 2, 2],
  ['ArrowLeft', 3, 3],
  ['ArrowUp', 1, 1],
  ['ArrowDown', 1, 4],
  ['ArrowDown', 4, 4],
  ['Home', 5, 3],
  ['End', 3, 5],
  ['Tab', 0, undefined],
])('on a board of 3 by 2, %s leads from %i to %s', (key, from, to) => {
  expect(placeAfter(key, from, 3, 6)).toBe(to)
})
