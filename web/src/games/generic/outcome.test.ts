import { beforeAll, expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { outcomeOf } from './outcome'
import { namesFor } from './test-names'
import type { JsonObject } from './types'

const NAMES = namesFor(['Ann', 'Bo', 'Cy', 'Di', 'Ed'])

beforeAll(() => loadLanguage('en'))

it.each<[JsonObject, string]>([
  [{ winner: 0 }, 'You win!'],
  [{ winners: [1] }, 'Bo wins'],
  [{ winners: [0, 1] }, 'You share the win!'],
  [{ winners: [1, 2] }, 'Bo and Cy win'],
  [{ winners: [1, 2, 3] }, '3 players win'],
  [{ winners: [0, 1, 2, 3, 4] }, 'A tie'],
  [{ winner: null }, 'Nobody wins'],
  [{ winner: 'red' }, 'The round is over'],
])('heads the result %j with “%s”', (result, headline) => {
  expect(outcomeOf(result, NAMES, 0).headline).toBe(headline)
})

it('keeps whatever the headline does not tell', () => {
  expect(outcomeOf({ winner: 'red', scores: [1, 2] }, namesFor(['Ann', 'Bo']))).toMatchObject({
    atSeats: [['scores', [1, 2]]],
    rest: [['winner', 'red']],
  })
  expect(outcomeOf({ winners: [1, 2, 3] }, NAMES).rest).toEqual([['winners', [1, 2, 3]]])
})

it('takes `won` for the verdict of a solo player', () => {
  expect(outcomeOf({ won: false }, namesFor(['Ann']), 0)).toMatchObject({
    headline: 'No win this time',
    rest: [],
  })
})
