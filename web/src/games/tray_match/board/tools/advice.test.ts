import { expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { adviceInWords } from './advice'
import { row, viewOf } from '../sample-view'

const view = viewOf(row('A').map((tile) => ({ ...tile, face: 'red-star' })))

it.each([
  ['pick', 'win', true, /Red star.*leads to a win/],
  ['pick', 'unknown', false, /No win was found.*Red star.*only a guess/],
  ['undo', 'no_win', true, /cannot win.*Undo.*can still lead to a win/],
  ['move_out', 'no_win', false, /cannot win.*Move out.*may not be enough/],
  ['shuffle', 'unknown', true, /No win was found.*Shuffle.*leads to one/],
  ['give_up', 'no_win', false, /no power-up can be used/],
])('says no more of %s than is known: %s, saves %s', async (action_type, reason, saves, words) => {
  await loadLanguage('en')
  const action = { action_type, action_data: action_type === 'pick' ? { tile_id: 0 } : {} }
  expect(adviceInWords({ action, reason, details: { saves } }, view)).toMatch(words)
})
