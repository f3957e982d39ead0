import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { i18n, loadLanguage } from '@/locales'
import { LANGUAGES } from '@/locales/languages'
import { explain } from './reasons'

const SAMPLES: Record<string, unknown> = {
  card: 'WA',
  discard: 'RH',
  risky: 'GP',
  cards: ['RC', 'YP'],
  gone: 3,
  unseen: 3,
  short: 3,
  payment: 3,
  count: 3,
  big: false,
}

const names = (cell = '') => Array.from(cell.matchAll(/`(\w+)`/g), ([, name]) => name)

/** Each reason in the manual's table, with a sample of its details. */
const documented = readFileSync('../docs/coach.md', 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('| `') && !line.startsWith('| `reason`'))
  .flatMap((line) => {
    const cells = line.split('|')
    const details = Object.fromEntries(names(cells[4]).map((name) => [name, SAMPLES[name]]))
    return names(cells[1]).map((reason) => ({ reason, details }))
  })

describe.each(LANGUAGES)('in %s', (language) => {
  it('each documented reason, and no other, has a sentence with its figure', async () => {
    await loadLanguage(language)
    const worded = Object.keys(i18n.global.tm('four_color.reasons'))
    expect(worded.sort()).toEqual(documented.map(({ reason }) => reason).sort())
    for (const advice of documented) {
      expect(explain(advice).includes('3'), advice.reason).toBe(
        Object.values(advice.details).includes(3),
      )
    }
  })
})

it.each([
  ['lone', { card: 'WA', gone: 0 }, 'The white advisor is on its own.'],
  [
    'lone',
    { card: 'WA', gone: 1 },
    'The white advisor is on its own, and another is already gone.',
  ],
  [
    'lone',
    { card: 'WA', gone: 3 },
    'The white advisor is on its own, and 3 more are already gone.',
  ],
  [
    'ready',
    { card: 'WA', cards: ['RC', 'J1'], unseen: 1 },
    'Without the white advisor, you win on a red cannon or a gold bar; one is unseen.',
  ],
  [
    'ready',
    { card: 'WA', cards: ['YK', 'RK', 'GK', 'WK'], unseen: 9 },
    'Without the white advisor, you win on any of 4 different cards; 9 are unseen.',
  ],
  ['win', { payment: 32, big: true }, 'A big win: each of the others pays you 32.'],
  ['from_a_newer_server', {}, 'The coach expects the most from this move.'],
])('%s with %j reads well', async (reason, details, sentence) => {
  await loadLanguage('en')
  expect(explain({ reason, details })).toBe(sentence)
})
