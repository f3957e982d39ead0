import { beforeAll, expect, it } from 'vitest'
import { nameInSentence } from '@/game-kit/seats/names'
import type { User } from '@/shared/api/types'
import { loadLanguage } from '@/shared/i18n'
import { describeEvent } from './narration'
import type { Move } from '../../types'

const NAMES = ['Ann', 'Bo', 'שרה\u2069']
const nameOf = (seat: number) => nameInSentence({ user: { username: NAMES[seat] } as User }, seat)
const won: Move = { seat: 1, action_type: 'hu', cards: [] }

beforeAll(() => loadLanguage('en'))

it.each([
  ['Bo wins.', { seat: 1, action_type: 'hu' }, won],
  ['Ann calls “Peng”. Bo wins.', { seat: 0, action_type: 'peng' }, won],
  ['\u2068שרה\u2069 passes.', { seat: 2, action_type: 'pass' }, null],
  ['No flips are left, so the round is drawn.', { seat: 0, action_type: 'draw' }, null],
  ['Bo declares 2 kan.', { seat: 1, action_type: 'declare', action_data: { count: 2 } }, null],
  ['Nobody claims the card.', { action_type: 'tick' }, null],
])('a replay says: %s', (sentence, event, move) => {
  expect(describeEvent(event, move, nameOf, 'standard')).toBe(sentence)
})

it('tells a move in the words of the rule set', () => {
  expect(describeEvent({ seat: 0, action_type: 'peng' }, won, nameOf, 'tusac')).toBe(
    'Ann calls “Ăn đôi”. Bo calls tới, and wins.',
  )
})
