import { beforeAll, expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { namesFor } from '../test-names'
import type { JsonObject } from '../types'
import { describeChanges } from './changes'

beforeAll(() => loadLanguage('en'))

it.each<[string, JsonObject, JsonObject]>([
  ['', { pot: 1, legal_actions: [] }, { pot: 1, legal_actions: [{}] }],
  ['Pot: 2. Open: Yes.', { pot: 1 }, { pot: 2, open: true }],
  ['Trick: Bo 8.', { trick: [3, null] }, { trick: [3, 8] }],
  ['Board: Row 1, column 2: X.', { board: [['O', null]] }, { board: [['O', 'X']] }],
  [
    'Last play: Bo Run · Cards: 1, 2.',
    {},
    { last_play: { seat: 1, action_type: 'run', cards: [1, 2] } },
  ],
  ['Log: + b.', { log: ['a'] }, { log: ['a', 'b'] }],
  [`Story: ${'猫'.repeat(200)}…`, { story: '' }, { story: '猫'.repeat(201) }],
])('tells of a change as “%s”', (sentence, before, now) => {
  expect(describeChanges(before, now, namesFor(['Ann', 'Bo']))).toBe(sentence)
})
