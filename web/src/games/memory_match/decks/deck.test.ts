import { expect, it } from 'vitest'
import type { Pair } from '../types'
import { toCsv } from './csv'
import { configOf, deckIn, fillableGrid } from './deck'
import { listFault, pairFaults, tidied } from './faults'
import { fitsInRequest, fittedToRequest } from './request-size'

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

it('bounds a list by its pairs', () => {
  const lists = [numbered(1), numbered(5000, 70), numbered(5001)]
  expect(lists.map(listFault)).toEqual(['tooFew', null, 'tooMany'])
})

it('brings a short deck to a table whole, and of a long one a fresh draw that fits', () => {
  const configWith = (faces: Pair[]) => ({ grid_cols: 8, grid_rows: 8, faces })
  expect(fittedToRequest(configWith(numbered(1000))).faces).toEqual(numbered(1000))
  const long = configWith(numbered(5000, 76))
  const { faces = [] } = fittedToRequest(long)
  expect(fitsInRequest(faces)).toBe(true)
  expect(new Set(faces).size).toBe(faces.length)
  expect(faces.length).toBeGreaterThan(32)
  expect(fittedToRequest(long).faces).not.toEqual(faces)
  expect(long.faces).toHaveLength(5000)
})

it('chooses a board that the deck can fill', () => {
  expect([2, 5, 6, 500].map((count) => fillableGrid('4×3', count))).toEqual([
    '2×2',
    '4×2',
    '4×3',
    '4×3',
  ])
})

it('reads back the rule set that it writes', () => {
  const deck = { id: 'a', name: 'b', pairs: numbered(9), grid: '4×4', seconds: '5' } as const
  expect(deckIn({ id: 'a', name: 'b', config: configOf(deck) })).toEqual(deck)
})

it.each([[null], [[1, 2]], [[['a'], ['b']]], [['a', 'a']], [[['a', 'b', 'c'], 'd']]])(
  'finds no deck in the faces %j',
  (faces) => expect(deckIn({ id: 'a', name: 'b', config: { faces } })).toBeNull(),
)

it('exports no cell that a spreadsheet would run', () => {
  expect(toCsv(pairsOf('=1+1|＠a', "'-x|'tis", 'a,b|"c"'))).toBe(
    `\ufefffront,back\r\n"'=1+1","'＠a"\r\n"''-x","'tis"\r\n"a,b","""c"""\r\n`,
  )
})
