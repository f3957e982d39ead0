import { expect, it } from 'vitest'
import type { ChartPoint, Standing } from '../api'
import { charted, layOut } from './lines'

const person = (id: string, rounds = 1) => ({ user: { id }, rounds }) as Standing
const chartOf = (...all: ChartPoint['totals'][]) =>
  all.map((totals, index) => ({ number: index + 1, at: index, totals }))

it('starts each line at zero, and a latecomer’s when they come', () => {
  const chart = chartOf({ ann: 30 }, { ann: 10, bo: -10 })
  const { lines, ticks } = layOut(chart, [person('ann'), person('bo')])
  expect(lines.map(({ points }) => points.join(' '))).toEqual([
    '0,0.75 0.5,0 1,0.5',
    '0.5,0.75 1,1',
  ])
  expect(ticks.map(({ value }) => value)).toEqual([-10, 0, 10, 20, 30])
})

it.each([0, 1, 7, 96, 1234, 1_000_000])('has a few round ticks, with zero, for %i', (total) => {
  const { ticks } = layOut(chartOf({ ann: total, bo: -total / 3 }), [person('ann'), person('bo')])
  expect(ticks.map(({ value }) => value)).toContain(0)
  expect(ticks.length).toBeGreaterThanOrEqual(2)
  expect(ticks.length).toBeLessThanOrEqual(8)
  expect(ticks.every(({ value, y }) => Number.isInteger(value) && y >= 0 && y <= 1)).toBe(true)
})

it('keeps the ten who played most, and always the viewer', () => {
  const crowd = Array.from({ length: 14 }, (_, index) => person(`p${index}`, index))
  expect(charted(crowd, 'p1').map(({ rounds }) => rounds)).toEqual([
    1, 5, 6, 7, 8, 9, 10, 11, 12, 13,
  ])
})
