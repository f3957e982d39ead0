import { expect, it } from 'vitest'
import { layOut } from './conventions'

const TRICKS = {
  seat: 1,
  current_player_index: 2,
  hand: [3, 8, 11],
  hand_counts: [2, 3, 3],
  trick: [7, null, null],
  tricks_won: [0, 1, 0],
  legal_actions: [],
  result: null,
}

it('gives each field of a trick game its place', () => {
  expect(layOut(TRICKS, 3, 1)).toEqual({
    turnSeat: 2,
    hand: [3, 8, 11],
    handCounts: [2, 3, 3],
    trick: [7, null, null],
    lastPlay: null,
    board: null,
    atSeats: [['tricks_won', [0, 1, 0]]],
    rest: [],
  })
})

it.each([
  ['dice', [1, 2, 3]],
  ['seat', 'north'],
  ['current_player_index', 3],
  ['current_player_index', 0.5],
  ['hand', { left: 1 }],
  ['hand_counts', [1, 2]],
  ['trick', [1, 2]],
  ['board', [[1, 2], [3]]],
  ['scores', 12],
  ['last_play', { cards: 3 }],
])('leaves %s on the table when it is %j', (name, value) => {
  expect(layOut({ [name]: value }, 3, 1).rest).toEqual([[name, value]])
})

it('hides a spectator’s hand only if it is empty', () => {
  expect(layOut({ hand: [] }, 2, null)).toMatchObject({ hand: null, rest: [] })
  expect(layOut({ hand: [4] }, 2, null).hand).toEqual([4])
})

it('has nobody on turn once the round is over', () => {
  expect(layOut({ ...TRICKS, result: {} }, 3, 1).turnSeat).toBeNull()
})
