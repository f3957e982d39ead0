import { expect, it } from 'vitest'
import { afterPick, freeTile, isFull, survey } from './position'
import { row, viewOf } from './sample-view'

const at = (id: number, x: number, y: number, layer: number) => ({
  ...row('A')[0],
  id,
  x,
  y,
  layer,
})

it.each([
  ['AB', 'A', 'AAB', false],
  ['AB', 'C', 'ABC', false],
  ['AABBCC', 'A', 'BBCC', false],
  ['AABBCC', 'D', 'AABBCCD', true],
])('a tray of %s takes %s to become %s', (held, face, after, full) => {
  const view = viewOf(row(face), held)
  const position = afterPick(view, view.tiles[0])
  expect(position.tray.map(({ face }) => face).join('')).toBe(after)
  expect(isFull(position)).toBe(full)
})

it('matches no tiles whose faces are not known', () => {
  const view = viewOf(row('AAA').map((tile) => ({ ...tile, face: null })))
  expect(view.tiles.reduce(afterPick, view).tray).toHaveLength(3)
})

it('has a tile covered by a corner, but not by a neighbour', () => {
  const view = viewOf([at(0, 0, 0, 0), at(1, 1, 1, 1), at(2, 3, 1, 0)])
  expect([0, 1, 2, 3].filter((id) => freeTile(view, id))).toEqual([1, 2])
})

it('tells how deep each tile lies, and whether any of it shows', () => {
  const found = survey([at(0, 0, 0, 0), at(1, 1, 1, 1), at(2, 0, 0, 2), at(3, 6, 0, 0)])
  expect(found.map(({ tile, depth, isHidden }) => [tile.id, depth, isHidden]).sort()).toEqual([
    [0, 2, true],
    [1, 1, false],
    [2, 0, false],
    [3, 0, false],
  ])
})
