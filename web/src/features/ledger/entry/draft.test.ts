import { expect, it } from 'vitest'
import type { Entry } from '../api'
import { balance, blankLine, keepingWinners, linesOf, restoredLines, typedInto } from './draft'

const typed = (...texts: string[]) => texts.map((text, n) => typedInto(blankLine(`p${n}`), text))
const entryOf = (...scores: [id: string, points: number, won?: boolean][]) =>
  ({ scores: scores.map(([id, points, won]) => ({ user: { id }, points, won: !!won })) }) as Entry

it('takes bare digits for a loss, and works out the only blank', () => {
  expect(balance(typed('3', '', '１２', '0'))).toEqual({
    points: [-3, 15, -12, 0],
    filled: 1,
    sum: 0,
    fault: null,
  })
})

it('reads a typed or pasted sign, and nothing else but digits', () => {
  expect(balance(typed('＋007', '−4', '-1,000 ', 'x')).points).toEqual([7, -4, -1000, 997])
})

it.each([
  [['5'], 0, 'tooFew'],
  [['5', '', ''], 0, 'blanks'],
  [['5', '+4'], 0, 'unbalanced'],
  [['1000000', '1', ''], 0, 'tooLarge'],
  [['1000000', ''], 0, null],
  [['5', '+4'], -1, null],
  [['5', '+5'], -1, null],
  [['5'], -5, null],
  [[''], -5, 'blanks'],
])('finds in %j, which should make %i, the fault %s', (texts, total, fault) => {
  expect(balance(typed(...texts), total).fault).toBe(fault)
})

it('gives a merged person one line', () => {
  const lines = linesOf(entryOf(['ann', 9], ['bo', -4], ['ann', -5]))
  expect(balance(lines).points).toEqual([4, -4])
  expect(restoredLines(JSON.parse(JSON.stringify(lines)))).toEqual(lines)
  for (const stored of [null, {}, [null], [{ userId: 'ann', sign: 1, digits: '-' }]]) {
    expect(restoredLines(stored)).toBeNull()
  }
})

it('leaves a drawn round drawn, unless someone else now gains the most', () => {
  const drawn = entryOf(['ann', 9], ['bo', -9])
  const wonWith = (ann: number) =>
    keepingWinners(
      [
        { user_id: 'ann', points: ann },
        { user_id: 'bo', points: -ann },
      ],
      drawn,
    ).map(({ won }) => won)
  expect(wonWith(6)).toEqual([false, false])
  expect(wonWith(-9)).toEqual([undefined, undefined])
})
