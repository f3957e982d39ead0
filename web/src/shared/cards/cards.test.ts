import { expect, it } from 'vitest'
import { glyphOf, parseCards } from './cards'

it.each([
  ['classic', 'RK YA RE YR RH YC RP', '帥仕相俥傌炮兵'],
  ['classic', 'GK WA GE WR GH WC GP', '將士象車馬包卒'],
  ['large', 'RK YA GE WR RH GC YP', '将士象车马炮卒'],
  ['large', 'J1 J2 J3 J4 J5', '公侯伯子男'],
  ['latin', 'RK YA GE WR RH GC YP J1', 'GAERHCS★'],
] as const)('the %s face reads %s as %s', (face, cards, glyphs) => {
  expect(parseCards(cards).map((card) => glyphOf(card, face))).toEqual([...glyphs])
})

it('letters the cards by their Vietnamese names for a reader of Vietnamese', () => {
  const cards = parseCards('RK YA GE WR RC GH YP')
  expect(cards.map((card) => glyphOf(card, 'latin', 'vi')).join(' ')).toBe('Tg S T X P M C')
})
