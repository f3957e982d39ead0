import { beforeAll, expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { namesFor } from '../test-names'
import type { Json } from '../types'
import { humanise } from '../vocabulary'
import { inWords } from '../words'
import { shapeOf } from './shapes'

const NAMES = namesFor(['Ann', 'Bo'])

beforeAll(() => loadLanguage('en'))

it.each<[string, string, Json]>([
  ['word', 'pot', 0],
  ['word', 'pot', null],
  ['word', 'pile', []],
  ['word', 'cards', 12],
  ['prose', 'story', 'Once upon a time there was a table.'],
  ['chips', 'dice', [1, 6, null]],
  ['cards', 'top_card', 12],
  ['cards', 'open_cards', [{ suit: '♥', rank: 'Q' }]],
  [
    'grid',
    'field',
    [
      [1, null],
      [null, 2],
    ],
  ],
  ['list', 'melds', [[1, 2], [3]]],
  [
    'table',
    'bids',
    [
      { seat: 0, amount: 1 },
      { amount: 2, seat: 1 },
    ],
  ],
  ['list', 'log', [{ a: 1 }, { b: 2 }]],
  ['fields', 'market', { wheat: 2 }],
  ['fields', 'scores', [3, 4]],
])('draws as a %s the field %s when it is %j', (kind, name, value) => {
  expect(shapeOf(value, NAMES, name).kind).toBe(kind)
})

it('loses no value, however it is nested or named', () => {
  let leaves = 0
  const KEYS = ['hand', 'card', 'scores', 'trick', 'winners', 'seat', 'cards_by_seat', 'other']
  const wraps: ((inner: () => Json) => Json)[] = [
    (inner) => inner(),
    (inner) => [inner(), inner()],
    (inner) => [inner(), null, inner()],
    ...KEYS.map((key) => (inner: () => Json) => ({ [key]: inner(), extra: inner() })),
  ]
  for (const a of wraps)
    for (const b of wraps)
      for (const c of wraps) {
        leaves = 0
        const value = a(() => b(() => c(() => `<${leaves++}>`)))
        for (const shown of [JSON.stringify(shapeOf(value, NAMES)), inWords(value, NAMES)]) {
          expect(new Set(shown.match(/<\d+>/g)).size).toBe(leaves)
        }
      }
})

it.each<[string, Json, string]>([
  ['target_seat', 1, 'Bo'],
  ['target_seat', 2, '2'],
  ['winners', [1, 0], 'Bo, Ann'],
  ['seats', 1, '1'],
  ['bets_by_seat', [1, 0], 'Ann 1, Bo 0'],
  ['held', false, 'No'],
  ['move', { from: [0, 1], isJump: true }, 'From: (0, 1), Is jump: Yes'],
])('words %s of %j as %s', (name, value, words) => {
  expect(inWords(value, NAMES, name)).toBe(words)
})

it.each([
  ['tricks_won', 'Tricks won'],
  ['rollsLeft', 'Rolls left'],
  ['bid_by_seat', 'Bid'],
  ['max_HP', 'Max HP'],
  ['点数', '点数'],
  ['_', '_'],
])('humanises %s as %s', (name, label) => {
  expect(humanise(name)).toBe(label)
})

it('takes each word from the best language that has it, and shows it as it is', () => {
  const markup = '<b>{n}</b> | @:table.menu'
  const names = namesFor(
    ['Ann', 'Bo'],
    { fields: { suit: '花色' }, values: { spades: '黑桃', 'card.11': 'J', 'open.true': markup } },
    { fields: { suit: 'Colour', rank: 'Pip' }, values: { 'suit.spades': 'Spades', '11': 'No' } },
  )
  const fields = { suit: 'spades', rank: 11, cards: [11, 3], top_card: 11, open: true }
  expect(inWords({ ...fields, constructor: 'toString' }, names)).toBe(
    `花色: 黑桃, Pip: 11, Cards: J, 3, Top card: J, Open: ${markup}, Constructor: toString`,
  )
  expect(shapeOf([11], names, 'hand')).toEqual({ kind: 'cards', faces: [[{ text: 'J' }]] })
  expect(shapeOf([true], names, 'open')).toEqual({ kind: 'chips', texts: [markup] })
})
