import { expect, test } from 'vitest'
import { widestCard } from './card-fit'

const SHAPE = { height: 1.5, gap: 0.5 }

test('one group is as large as the tighter side of the room allows', () => {
  expect(widestCard([3], { width: 70, height: 500 }, SHAPE)).toBe(20)
  expect(widestCard([3], { width: 500, height: 30 }, SHAPE)).toBe(15)
})

test('groups go on to a second row only when that makes them larger', () => {
  expect(widestCard([3, 3], { width: 70, height: 30 }, SHAPE)).toBe(10)
  expect(widestCard([3, 3], { width: 70, height: 60 }, SHAPE)).toBe(15)
})

test('a room that has not been laid out holds nothing', () => {
  expect(widestCard([3, 1], { width: 0, height: 0 }, SHAPE)).toBe(0)
})
