import { expect, it } from 'vitest'
import type { Pair } from '../types'
import { toCsv } from './actions/csv'
import { BLANK, contentIn, fillableGrid, finished, gridsFor, withSide } from './deck'
import { listFault, pairFaults, tidied } from './faults'

const pairsOf = (...lines: string[]) => lines.map((line) => tidied(line.split('|') as Pair))
const numbered = (count: number, length = 1) =>
  Array.from({ length: count }, (_, n): Pair => [`${n}`, `${'字'.repeat(length)}${n}`])

it('marks both pairs that look alike, but lets a pair repeat itself', () => {
  expect(pairFaults(pairsOf('café|1', 'x|x', '|', '2| cafe\u0301 ', '|'))).toEqual([
    { cause: 'repeated', other: 4 },
    null,
    null,
    { cause: 'repeated', other: 1 },
    null,
  ])
})

it('counts characters as the server does', () => {
  const pairs = pairsOf(`${'🐱'.repeat(80)}|a`, `${'b'.repeat(81)}|c`, 'd| ')
  expect(pairFaults(pairs)).toEqual([null, { cause: 'tooLong' }, { cause: 'oneSide' }])
})

it('renames a saved photo with its word, unless it has a label of its own', () => {
  const renamed = (label: string) => {
    const pairs = [withSide([{ picture: 'p', label }, 'Grna'], 1, 'Gran')]
    return finished({ ...BLANK, name: 'Family', pairs }).pairs[0]
  }
  expect(renamed('Grna')).toEqual([{ picture: 'p', label: 'Gran' }, 'Gran'])
  expect(renamed('In the garden')).toEqual([{ picture: 'p', label: 'In the garden' }, 'Gran'])
})

it('bounds a list by its pairs', () => {
  const lists = [numbered(1), numbered(5000, 70), numbered(5001)]
  expect(lists.map(listFault)).toEqual(['tooFew', null, 'tooMany'])
})

it('chooses a board that the deck can fill', () => {
  expect([2, 5, 6, 500].map((count) => fillableGrid('4×3', count))).toEqual([
    '2×2',
    '4×2',
    '4×3',
    '4×3',
  ])
})

it('offers the chosen board among at most five', () => {
  expect(gridsFor(4, '4×2')).toEqual(['2×2', '3×2', '4×2'])
  expect(gridsFor(500, '5×4')).toEqual(['4×3', '4×4', '5×4', '6×6', '8×8'])
})

it('lets a photo match itself but not another pair, and names it by its word', () => {
  const photo = (picture: string, label = '') => ({ picture, label })
  const pairs: Pair[] = [
    [photo('a', 'Gran'), photo('a', 'Gran')],
    [photo('b'), ' Tom '],
    ['', ''],
  ]
  expect(pairFaults(pairs)).toEqual([null, null, null])
  expect(pairFaults([...pairs, [photo('b'), 'Ann']])[3]).toEqual({ cause: 'repeated', other: 2 })
  expect(finished({ ...BLANK, name: 'Us', pairs })).toMatchObject({
    pairs: [pairs[0], [photo('b', 'Tom'), 'Tom']],
    grid_cols: 2,
    grid_rows: 2,
  })
})

it.each([[null], [[1, 2]], [[['a'], ['b']]], [['a', 'a']], [[['a', 'b', 'c'], 'd']]])(
  'finds no deck in the faces %j',
  (faces) => expect(contentIn({ id: 'a', name: 'b', config: { faces } })).toBeNull(),
)

it('exports no cell that a spreadsheet would run', () => {
  expect(toCsv(pairsOf('a; =1|b;c'))).toContain(`"a;' =1","b;c"`)
  expect(toCsv(pairsOf('=1+1|＠a', "'-x|'tis", 'a,b|"c"'))).toBe(
    `\ufefffront,back\r\n"'=1+1","'＠a"\r\n"''-x","'tis"\r\n"a,b","""c"""\r\n`,
  )
})
