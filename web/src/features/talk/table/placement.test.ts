import { expect, it } from 'vitest'
import { placePanel, type Box } from './placement'

const box = (left: number, top: number, right: number, bottom: number): Box => ({
  left,
  top,
  right,
  bottom,
})
const largest = { width: 450, height: 580 }

it('lies above the hand on an upright phone, even over what it would rather keep clear', () => {
  const [essential, preferred] = [[box(0, 400, 360, 640)], [box(130, 100, 230, 300)]]
  const found = placePanel({ area: box(0, 0, 360, 640), essential, preferred, largest })
  expect(found).toEqual(box(0, 0, 360, 400))
})

it('stands beside the hand and the offered card where there is room', () => {
  const essential = [box(230, 220, 614, 390), box(614, 300, 844, 390)]
  const preferred = [box(230, 50, 340, 220)]
  const found = placePanel({ area: box(0, 0, 844, 390), essential, preferred, largest })
  expect(found).toEqual(box(0, 0, 230, 390))
})

it('does not move for a place that is only a little larger', () => {
  const scene = {
    area: box(0, 0, 800, 300),
    essential: [box(240, 0, 550, 300)],
    preferred: [],
    largest,
  }
  expect(placePanel(scene)).toEqual(box(550, 0, 800, 300))
  expect(placePanel({ ...scene, current: box(0, 0, 240, 300) })).toEqual(box(0, 0, 240, 300))
})

it('has no place rather than one over the hand', () => {
  const essential = [box(0, 30, 360, 280)]
  expect(placePanel({ area: box(0, 0, 360, 280), essential, preferred: [], largest })).toBeNull()
})
