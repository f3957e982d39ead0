import { expect, it } from 'vitest'
import { survey } from './position'
import { row } from './sample-view'

const at = (id: number, x: number, y: number, layer: number) => ({
  ...row('A')[0],
  id,
  x,
  y,
  layer,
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
