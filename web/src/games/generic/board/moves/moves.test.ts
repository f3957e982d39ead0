import { beforeAll, expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { namesFor } from '../../test-names'
import type { JsonObject, Move } from '../../types'
import { fieldsSaidBy, obviousMove, place, questionOf } from './moves'

const NAMES = namesFor(['Ann', 'Bo', 'Cy'])
const move = (action_type: string, action_data: JsonObject = {}) => ({ action_type, action_data })
const range = (length: number) => Array.from({ length }, (_, index) => index)
const labels = (moves: Move[]) =>
  questionOf(moves, NAMES).options.map(({ title, detail }) => `${title} ${detail}`.trim())

beforeAll(() => loadLanguage('en'))

it('puts a move on the card that it names, and leaves every other as a button', () => {
  const [play, bid, absent] = [
    move('play', { card: 3 }),
    move('bid', { n: 8 }),
    move('buy', { card: 9 }),
  ]
  expect(place([play, bid, absent], { hand: [3, 8, 3], board: null })).toEqual({
    combinations: null,
    byCard: [[play], [], [play]],
    byCell: [],
    loose: [bid, absent],
  })
})

it('knows a card that is an object, whatever the order of its fields', () => {
  const play = move('play', { card: { rank: 1, suit: 'x' } })
  expect(place([play], { hand: [{ suit: 'x', rank: 1 }], board: null }).byCard).toEqual([[play]])
})

it('puts a move on its cell, or on its whole column', () => {
  const [mark, drop] = [move('mark', { row: 1, col: 0 }), move('drop', { column: 1 })]
  const outside = move('mark', { row: 2, column: 0 })
  const { byCell, loose } = place([mark, drop, outside], {
    hand: null,
    board: [
      [0, 0],
      [0, 0],
    ],
  })
  expect(byCell).toEqual([
    [[], [drop]],
    [[mark], [drop]],
  ])
  expect(loose).toEqual([outside])
})

it('lets a tap make a move only when the tap says it all', () => {
  const [play, discard] = [move('play', { card: 1 }), move('discard', { card: 2 })]
  const aimed = move('play', { card: 3, target_seat: 1 })
  expect(obviousMove([play], [play, aimed], ['card'])).toBe(play)
  expect(obviousMove([aimed], [play, aimed], ['card'])).toBeUndefined()
  expect(obviousMove([discard], [play, discard], ['card'])).toBeUndefined()
})

const TRADES = range(3).flatMap((target_seat) =>
  ['wheat', 'wood'].flatMap((good) =>
    range(100).map((price) => move('trade', { target_seat, good, price })),
  ),
)

it('lists a few moves in full, and asks about many by type and then field by field', () => {
  expect(labels([move('pass'), move('bid', { n: 1 })])).toEqual(['Pass', 'Bid N: 1'])
  expect(labels([move('pass'), ...TRADES])).toEqual(['Pass', 'Trade'])
  expect(labels(TRADES)).toEqual(NAMES.seats)
  const withBo = questionOf(TRADES, NAMES).options[1].moves
  expect(questionOf(withBo, NAMES)).toMatchObject({
    heading: 'Trade · Target seat: Bo',
    field: 'Good',
  })
})

it('counts a board’s squares from 1, as their own labels do', () => {
  const [option] = questionOf([move('mark', { row: 0, column: 2 })], NAMES, true).options
  expect(option).toMatchObject({
    detail: 'Row: 1, Column: 3',
    moves: [{ action_data: { row: 0 } }],
  })
})

it('reaches every move exactly once, even where their fields differ', () => {
  const odd = [{}, { good: null }, { price: [1, 2] }, { a: { b: 1 } }].map((data) =>
    move('trade', data),
  )
  const bids = range(10_001).map((n) => move('bid', { n }))
  const moves = [move('pass'), ...odd, ...TRADES, ...bids]
  const reached = (among: Move[]): Move[] =>
    among.length === 1 ? among : questionOf(among, NAMES).options.flatMap((o) => reached(o.moves))
  const found = reached(place([...moves, move('pass')], { hand: null, board: null }).loose)
  expect(found).toHaveLength(moves.length)
  expect(new Set(found).size).toBe(moves.length)
})

it('offers thousands of values in ranges', () => {
  const shown = labels(range(5001).map((n) => move('bid', { n })))
  expect([shown.length, shown[1], shown[50]]).toEqual([51, '100 – 199', '5000'])
})

it('names a selection’s cards only where their order is the choice', () => {
  const offered = (...moves: Move[]) =>
    questionOf(moves, NAMES, false, fieldsSaidBy(moves)).options.map(({ detail }) => detail)
  const [up, down] = [{ cards: [1, 2] }, { cards: [2, 1] }]
  expect(offered(move('run', { ...up, high: 2 }), move('drop', down))).toEqual(['High: 2', ''])
  expect(offered(move('stack', up), move('stack', down))).toEqual(['Cards: 1, 2', 'Cards: 2, 1'])
})
