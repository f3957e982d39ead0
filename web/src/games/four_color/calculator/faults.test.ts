import { readFileSync } from 'node:fs'
import { beforeAll, expect, it } from 'vitest'
import { ApiError } from '@/shared/api/http'
import { loadLanguage } from '@/shared/i18n'
import english from './locales/en.json'
import { describeFault } from './faults'

const fault = (code: string, facts: Record<string, unknown> | null, rules = 'standard') =>
  describeFault(new ApiError(400, code, null, facts), { rules, winner: 0 })

beforeAll(() => loadLanguage('en'))

it('has a sentence for every fault in the manual, and for no other', () => {
  const page = new URL('../../../../../docs/calculator.md', import.meta.url)
  const listed = readFileSync(page, 'utf8').match(/(?<=^\| `)hand_\w+/gm) ?? []
  const worded = Object.keys(english.four_color.calculator.faults)
  expect(worded.filter((key) => key.startsWith('hand_')).sort()).toEqual(listed.sort())
})

it('names the cards and the counts', () => {
  expect(fault('hand_too_many_copies', { card: 'RR', count: 5, most: 4 })).toMatch(
    /red chariot.*5.*4/,
  )
  expect(fault('hand_not_complete', { seat: 0, cards: ['YA', 'WP'] })).toContain(
    'yellow advisor, white soldier',
  )
})

it('counts many loose cards, and says when the pack has no gold', () => {
  expect(fault('hand_not_complete', { cards: ['YA', 'WP', 'RR', 'GH'] })).toContain('4 ringed')
  expect(fault('hand_too_many_copies', { card: 'J1', count: 1, most: 0 })).toContain('no gold')
})

it('speaks in the rule set’s words', () => {
  expect(fault('hand_breaks_locked', { cards: ['RR'] }, 'tusac')).toMatch(/khạp.*red chariot/)
})

it('tells a winner’s wrong count from a loser’s', () => {
  expect(fault('hand_wrong_count', { seat: 0, count: 20, most: 21 })).toContain('winning hand')
  expect(fault('hand_wrong_count', { seat: 2, count: 21, most: 20 })).toContain('did not win')
})
