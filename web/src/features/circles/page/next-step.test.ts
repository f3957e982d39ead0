import { expect, it } from 'vitest'
import type { TableSummary } from '@/shared/api/types'
import { nextStep } from './next-step'

/** Each seat is a letter, which is its user's id, or a dash if it is free. */
const table = (status: string, seats: string, rounds: number | null = null) =>
  ({
    id: seats,
    status,
    round_number: status === 'waiting' ? 0 : 1,
    rounds,
    seats: [...seats].map((id) => ({ taken: id !== '-', user: id === '-' ? null : { id } })),
  }) as TableSummary

it.each([
  ['no table', [], '', { kind: 'start' }],
  ['a free seat', [table('waiting', 'b-')], 'b', { kind: 'join' }],
  ['a full table', [table('waiting', 'bc')], 'b', { kind: 'late', tableId: 'bc' }],
  ['a game in play', [table('playing', 'de')], 'd', { kind: 'late', tableId: 'de' }],
  ['its last round', [table('playing', 'de', 1)], 'd', { kind: 'start' }],
  ['a game for one', [table('playing', 'd')], 'd', { kind: 'start' }],
  ['a game that others put away', [table('playing', 'de')], '', { kind: 'start' }],
  ['a seat that waits', [table('waiting', 'a-')], '', { kind: 'return', tableId: 'a-' }],
  ['a game put away', [table('playing', 'ab')], '', { kind: 'continue', tableId: 'ab' }],
  [
    'that, and a free seat',
    [table('waiting', 'c-'), table('playing', 'ab')],
    'c',
    { kind: 'join' },
  ],
  [
    'a game that goes on, and a free seat',
    [table('waiting', 'c-'), table('playing', 'ab')],
    'bc',
    { kind: 'return', tableId: 'ab' },
  ],
])('chooses the large button’s step for %s', (_, tables, playing, step) => {
  expect(nextStep(tables, [...playing], 'a')).toEqual(step)
})
