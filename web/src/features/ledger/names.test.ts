import { expect, it, vi } from 'vitest'
import { distinctRulesName, rulesChanges } from './names'

vi.mock('@/game-kit/registry', () => ({ clientOf: () => ({}), gameTitle: () => 'Whist' }))

it('tells two changed versions of one rule set apart, even for a game with no client', () => {
  const played = ['house+trumps=false&cards=7', 'house', 'house+cards=5'].map((rules) => ({
    game: 'whist',
    rules,
  }))
  expect(played.map((each) => distinctRulesName(each, played).split(' · ')[1])).toEqual([
    'house+ (2)',
    'house',
    'house+ (1)',
  ])
  expect(played.map(rulesChanges)).toEqual([['trumps: false', 'cards: 7'], [], ['cards: 5']])
})
