import { expect, it } from 'vitest'
import type { Snapshot } from '@/shared/api/types'
import { scoredSeats } from './scored-seats'

it('keeps a round with its player when the seat changes hands after it', () => {
  const seats = [
    { user: 'newcomer', score: 0 },
    { user: 'latecomer', score: 5 },
  ]
  const former_players = [
    { user: 'bot', score: 26, seat_index: 1, last_round: 2 },
    { user: 'player', score: -31, seat_index: 0, last_round: 3 },
  ]
  const snapshot = { seats, former_players, round_number: 3 } as unknown as Snapshot
  expect(scoredSeats(snapshot)).toEqual([{ user: 'player', score: -31 }, seats[1]])
})
