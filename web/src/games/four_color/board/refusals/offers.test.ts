import { expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import { i18n, loadLanguage } from '@/shared/i18n'
import { STANDARD } from '../../house_rules/sample-rule-set'
import type { Action, Card, View } from '../../types'
import { obstacleTo } from './offers'

const TUSAC = { ...STANDARD.rules, chi_pair: true, peng_generals: false, peng_to_kai: false }
const actionOf = (action_type: string) => ({ action_type, action_data: {} }) as Action
const barring = (type: string) => ({ barred: [{ action: actionOf(type), reason: 'guard_trash' }] })
const from = (seat: number, source: string, card: string) => ({ offered: { seat, source, card } })

/** Unless it is said, we are seat 0, and the seat opposite has just discarded the card. */
const viewOf = (hand: string, card: Card, fields: object) =>
  ({
    seat: 0,
    phase: 'claim',
    house_rules: TUSAC,
    hand: parseCards(hand),
    hand_counts: [20, 20, 20, 20],
    owed: [0],
    melds: [[]],
    legal_actions: [],
    barred: [],
    ...from(2, 'discard', card),
    ...fields,
  }) as unknown as View

it.each([
  ['none', 'RR RR', 'RR', { legal_actions: [actionOf('peng')] }],
  ['ownDiscard', 'RH RC', 'RR', from(0, 'discard', 'RR')],
  ['answered', 'RR RR', 'RR', {}],
  ['answered', 'RK RK RK', 'RK', { owed: [1] }],
  ['pengTrash', 'RR RR RH RC', 'RR', barring('peng')],
  ['pengTrash', 'RR RR RH RC', 'RR', { ...barring('peng'), legal_actions: [actionOf('chi')] }],
  ['chiTrash', 'RR RH RC', 'RR', { ...barring('chi'), phase: 'offer' }],
  ['none', 'RR RR RH RC', 'RR', { ...barring('peng'), legal_actions: [actionOf('hu')] }],
  ['chiTrash', 'RH RC', 'RR', { ...barring('chi'), ...from(3, 'discard', 'RR') }],
  ['claimsFirst', 'RR RH RC', 'RR', { ...barring('chi'), ...from(3, 'discard', 'RR') }],
  ['claimsFirst', 'RH RC', 'RR', from(3, 'discard', 'RR')],
  ['claimsFirst', 'WA', 'RK', from(0, 'flip', 'RK')],
  ['notYourTurn', 'RH RC', 'RR', from(3, 'flip', 'RR')],
  ['notYourTurn', 'RP GP', 'YP', {}],
  ['notYourTurn', 'RR', 'RR', {}],
  ['breaksKan', 'RH RH RH RC', 'RR', { owed: [1] }],
  ['generals', 'RK RK', 'RK', {}],
  ['gold', 'J1 J2', 'J3', {}],
  ['pengIsFinal', 'WA', 'RR', { melds: [[{ kind: 'peng', cards: parseCards('RR RR RR') }]] }],
  ['oneTwin', 'RR', 'RR', { house_rules: STANDARD.rules }],
  ['noGroup', 'RH GC GR', 'RR', {}],
] as const)('says %s to a hand of %s that is offered %s', async (obstacle, hand, card, fields) => {
  await loadLanguage('en')
  expect(obstacleTo(viewOf(hand, card, fields))).toBe(obstacle)
  expect(i18n.global.te(`four_color.obstacles.${obstacle}`)).toBe(true)
})

it('makes no pair of soldiers where the rule set has none', () => {
  expect(obstacleTo(viewOf('RP', 'RP', {}), false)).toBe('oneTwin')
})
