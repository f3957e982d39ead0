import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { nextTick, shallowRef } from 'vue'
import { afterPick, freeTile, type Position } from '../position'
import { row, viewOf } from '../sample-view'
import { useClearing } from './useClearing'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function trayAt(first: Position, isStill = false) {
  const position = shallowRef(first)
  const tray = useClearing(
    () => position.value,
    () => isStill,
  )
  const show = (next: Position) => ((position.value = next), nextTick())
  return {
    show,
    pick: (id: number) => show(afterPick(position.value, freeTile(position.value, id))),
    /** Each tile's face and slot, with a star if it is bursting. */
    drawn: () => tray.value.map((t) => `${t.face}${t.slot}${t.isClearing ? '*' : ''}`).join(' '),
  }
}

it('makes room for the third tile, and closes up as the match bursts', async () => {
  const tray = trayAt(viewOf(row('A'), 'AAB'))
  await tray.pick(0)
  expect(tray.drawn()).toBe('B3 A0* A1* A2*')
  vi.advanceTimersToNextTimer()
  expect(tray.drawn()).toBe('B0 A0* A1* A2*')
  vi.runAllTimers()
  expect(tray.drawn()).toBe('B0')
})

it('clears the right tiles when picks come during a burst', async () => {
  const tray = trayAt(viewOf(row('AAB'), 'AABBCC'))
  await tray.pick(0)
  await tray.pick(1)
  expect(tray.drawn()).toBe('B0 B1 C2 C3 A4 A0* A1* A2*')
  await tray.pick(2)
  vi.runAllTimers()
  expect(tray.drawn()).toBe('C0 C1 A2')
})

it('stops a burst that is undone', async () => {
  const before = viewOf(row('A'), 'AAB')
  const tray = trayAt(before)
  await tray.pick(0)
  await tray.show(before)
  expect(tray.drawn()).toBe('A0 A1 B2')
})

it('has no burst for those who prefer stillness', async () => {
  const tray = trayAt(viewOf(row('A'), 'AAB'), true)
  await tray.pick(0)
  expect(tray.drawn()).toBe('B0')
})
