import { expect, it } from 'vitest'
import type { Wire } from '@/shared/api/types'
import { sittingsOf } from './sittings'

const played = (id: string, day: number, changes = {}) =>
  ({
    id,
    game: 'a',
    name: '',
    created_at: new Date(2025, 0, day, 20).getTime() / 1000,
    device_round: { result: {}, elapsed_seconds: 1 },
    ...changes,
  }) as Wire['PastTable']

it('gathers one day of one game and deck, and leaves each table alone', () => {
  const sittings = sittingsOf([
    played('1', 2),
    played('2', 2, { device_round: null }),
    played('3', 2, { device_round: null }),
    played('4', 2, { game: 'b' }),
    played('5', 2, { name: 'Animals' }),
    played('6', 2),
    played('7', 1),
  ])
  const ids = sittings.map((tables) => tables.map(({ id }) => id).join(''))
  expect(ids).toEqual(['16', '2', '3', '4', '5', '7'])
})
