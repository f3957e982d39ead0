import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { i18n, loadLanguage } from '@/shared/i18n'
import { LANGUAGES } from '@/shared/i18n/languages'
import { explain } from './reasons'

const SAMPLES: Record<string, unknown> = {
  card: 'WA',
  discard: 'RH',
  risky: 'GP',
  cards: ['RC', 'YP'],
  held: ['GR', 'GH'],
  gone: 3,
  dead: 3,
  points: 3,
  bigger: 18,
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
      expect(explain(advice, 'standard').includes('3'), advice.reason).toBe(
        Object.values(advice.details).includes(3),
      )
    }
  })

  it('a sentence asks for no detail that its reason lacks', async () => {
    const { reasons } = (await import(`../locales/${language}.json`)).default.four_color
    for (const { reason, details } of documented) {
      const given = [...Object.keys(details), 'n', ...('held' in details ? ['part'] : [])]
      const asked = Array.from(String(reasons[reason]).matchAll(/{(\w+)}/g), ([, name]) => name)
      expect(given, reason).toEqual(expect.arrayContaining(asked))
    }
  })
})

it.each([
  ['lone', { card: 'WA', gone: 0 }, 'Nothing in your hand goes with the white advisor.'],
  [
    'lone',
    { card: 'WA', gone: 1 },
    'Nothing in your hand goes with the white advisor, and another is gone.',
  ],
  [
    'weak_part',
    { card: 'RH', held: ['RR'], cards: ['RC'], unseen: 0 },
    'Your red chariot and red horse need a red cannon to make a group, and you have seen them all.',
  ],
  [
    'weak_part',
    { card: 'YP', held: ['YP'], cards: ['YP'], unseen: 2 },
    'Your 2 yellow soldiers still need a yellow soldier to make a group; 2 are unseen.',
  ],
  [
    'spare',
    { card: 'RE', held: ['RK', 'RK', 'RA', 'RA'] },
    'One red elephant is left over. These can be in groups without it: 2 red generals and 2 red advisors.',
  ],
  [
    'safer',
    { card: 'WA', risky: 'J2', dead: 1 },
    'The white advisor looks safer: one is among the dead cards, and no gold bar is.',
  ],
  [
    'hold_out',
    { card: 'GK', payment: 7, cards: ['RR'], unseen: 1, bigger: 18 },
    'A win now is worth at least 7 from each. Play on, and a win on a red chariot is worth at least 18.',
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
  ['win', { payment: 32, big: true }, 'A big win, worth 32 from each of the others.'],
  ['from_a_newer_server', {}, 'The coach expects the most from this move.'],
])('%s with %j reads well', async (reason, details, sentence) => {
  await loadLanguage('en')
  expect(explain({ reason, details }, 'standard')).toBe(sentence)
})
