import { expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { parseCards } from '@/shared/cards/cards'
import { callFor } from './spoken'

it.each([
  ['en', 'play', 'RR', 'red chariot'],
  ['en', 'draw', 'J2', 'Flip: gold bar'],
  ['en', 'pass', 'RR', undefined],
  ['zh-Hans', 'play', 'RR', '红居'],
  ['zh-Hans', 'peng', 'GE GE GE', '碰'],
  ['zh-Hant', 'kai', 'GE GE GE GE', '開'],
  ['ja', 'chi', 'GH GH', 'チー'],
] as const)('in %s calls %s %s as %s', async (language, action_type, cards, call) => {
  await loadLanguage(language)
  expect(callFor({ seat: 1, action_type, cards: parseCards(cards) }, 'standard')).toBe(call)
})

it('calls in the words of the rule set', async () => {
  await loadLanguage('en')
  expect(callFor({ seat: 1, action_type: 'kai', cards: [] }, 'tusac')).toBe('Kooey')
})
