import { expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import type { RuleSet } from '../types'
import { emptyHand, emptySheet, kansIn, put, restored, takeOut, toRequest } from './sheet'

const ruleSet = (name: string) =>
  ({
    rules: { name, declare_kan: name === 'putian' },
    turns_bonus_card: name === 'shihu',
  }) as RuleSet

function filled() {
  const [sheet, hand] = [emptySheet(), emptyHand()]
  sheet.hands[0] = hand
  for (const card of parseCards('J2 GE J1 GE J5 GE')) put(sheet, hand, 'concealed', card)
  for (const card of parseCards('YC YR YH')) put(sheet, hand, 0, card)
  for (const card of parseCards('RA WA')) put(sheet, hand, 'card', card)
  put(sheet, hand, 'bonus', 'RK')
  return { sheet, hand }
}

it('writes exposed groups in brackets, and keeps the last winning card', () => {
  expect(toRequest(filled().sheet, ruleSet('standard'))).toMatchObject({
    hands: ['GE GE GE J1 J2 J5 [YR YH YC]', '', '', ''],
    card: 'WA',
    bonus_card: '',
    declared: [],
  })
})

it('sends declared 坎, seats and a bonus card only where they count', () => {
  const { sheet } = filled()
  expect(toRequest(sheet, ruleSet('putian')).declared).toEqual([2, 0, 0, 0])
  expect(toRequest({ ...sheet, seats: 2 }, ruleSet('shihu'))).toMatchObject({
    hands: { length: 2 },
    bonus_card: 'RK',
  })
  const drawn = toRequest({ ...sheet, winner: null }, ruleSet('shihu'))
  expect(drawn).toMatchObject({ card: '', bonus_card: '' })
})

it('sends a stuck player’s cards only if they are all there', () => {
  const { sheet, hand } = filled()
  const request = () => toRequest({ ...sheet, winner: null, stuck: 0 }, ruleSet('shihu'))
  expect(request()).toMatchObject({ hands: ['', '', '', ''], winner: null, stuck: 0, card: '' })
  hand.concealed.push(...parseCards('YK YK YK RK RK RK GK GK GK WK WK WK'))
  expect(request().hands[0]).toContain('WK [YR YH YC]')
})

it('sends the switches of saved house rules, and keeps them over a reload', () => {
  const house = { name: 'Ours', config: { rules: 'standard', gold_kai_points: 18 as const } }
  const sheet = restored({ ...emptySheet(), house })
  expect(toRequest(sheet, ruleSet('standard')).config).toEqual(house.config)
})

it('does not take a 鱼 for a 坎 that could be declared', () => {
  const concealed = parseCards('RR RR RR RR GE GE GE J1 J2 J3 J4')
  expect(kansIn({ ...emptyHand(), concealed })).toBe(1)
})

it('drops a group with its last card', () => {
  const { sheet, hand } = filled()
  put(sheet, hand, 1, 'RK')
  expect([0, 0, 0].map((index) => takeOut(sheet, hand, 0, index))).toEqual([0, 0, 1])
  expect(hand.exposed).toEqual([['RK']])
})

it('restores a stored sheet, and nothing else', () => {
  const { sheet } = filled()
  expect(restored(JSON.parse(JSON.stringify(sheet)))).toEqual(sheet)
  for (const stored of [null, 7, { hands: [null] }, { ...sheet, card: ['ZZ'] }]) {
    expect(restored(stored)).toEqual(emptySheet())
  }
})
