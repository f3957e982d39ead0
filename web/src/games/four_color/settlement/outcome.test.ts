import { expect, it } from 'vitest'
import { TUSAC } from '../house_rules/sample-rule-set'
import { hasSidePayments } from './outcome'

it.each([
  { losers_settle: true, winner: 0, seats: 3, expected: true },
  { losers_settle: true, winner: 0, seats: 2, expected: false },
  { losers_settle: true, winner: null, seats: 2, expected: true },
  { losers_settle: false, winner: null, seats: 4, expected: false },
  { losers_settle: null, winner: 0, seats: 4, expected: false },
])('shows payments among losers only where there are any: %j', (round) => {
  const { losers_settle, winner, seats, expected } = round
  expect(hasSidePayments({ ...TUSAC.rules, losers_settle }, winner, seats)).toBe(expected)
})
