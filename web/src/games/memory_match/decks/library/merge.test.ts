import { expect, it } from 'vitest'
import type { Pair } from '../../types'
import { BLANK, type Content } from '../deck'
import { merged } from './merge'

const deck = (pairs: string, changes: Partial<Content> = {}): Content => ({
  ...BLANK,
  name: 'Pets',
  pairs: pairs.split(' ').map((pair) => [...pair] as Pair),
  ...changes,
})
const base = deck('a1 b2 c3')

it.each([
  ['additions', 'a1 b2 c3 d4 f6', 'a1 b2 c3 e5 f6', 'a1 b2 c3 d4 f6 e5'],
  ['removals', 'b2 c3 d4', 'a1 b2', 'b2 d4'],
  ['changes to different pairs', 'a1 b2 c9', 'a7 b2 c3', 'a7 b2 c9'],
  ['a change to a pair that the other removed', 'a8 b2', 'b2 c7', 'a8 b2 c7'],
  ['changes to one pair', 'a8 b2 c3', 'a9 b2 c3', 'a8 b2 c3 a9'],
])('keeps both devices’ %s', (_, mine, theirs, expected) => {
  expect(merged(base, deck(mine), deck(theirs)).pairs).toEqual(deck(expected).pairs)
})

it('takes each setting from the device that changed it', () => {
  const mine = { ...base, flip_back_delay_ms: 5000 }
  const theirs: Content = { ...base, name: 'Animals', languages: ['ja', null] }
  expect(merged(base, mine, theirs)).toMatchObject({
    name: 'Animals',
    languages: ['ja', null],
    flip_back_delay_ms: 5000,
  })
})

it('drops nothing when it does not know what both began from', () => {
  expect(merged(undefined, deck('a1 b2'), deck('b2 c3')).pairs).toEqual(base.pairs)
})
