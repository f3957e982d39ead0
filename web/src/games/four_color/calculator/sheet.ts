/** What has been tapped in, and the score sheet that the server makes of it. */

import { isGold, sortCards, tripletsIn } from '@/shared/cards/cards'
import { choiceIn, type Choice } from '../house_rules/choice'
import { defaultRules } from '../house_rules/rule-sets'
import type { Card, RuleSet } from '../types'

const MOST_SEATS = 4
export const WINNING_COUNT = 21

interface Hand {
  name: string
  concealed: Card[]
  exposed: Card[][]
  /** Null for all the 坎 that it holds. */
  declared: number | null
}

export interface Sheet {
  rules: string
  /** Saved house rules, which change some switches of that set. */
  house: Choice | null
  seats: number
  winner: number | null
  /** 相公, with which a round has no winner. */
  stuck: number | null
  /** The winning card and the bonus card: one each, or none. */
  card: Card[]
  bonus: Card[]
  hands: Hand[]
}

/** Where a card goes. A number is an exposed group, and one past the last is a new group. */
export type Tray = 'concealed' | 'card' | 'bonus' | number

export const emptyHand = (name = ''): Hand => ({ name, concealed: [], exposed: [], declared: null })

export const emptySheet = (): Sheet => ({
  rules: defaultRules(),
  house: null,
  seats: MOST_SEATS,
  winner: 0,
  stuck: null,
  card: [],
  bonus: [],
  hands: Array.from({ length: MOST_SEATS }, () => emptyHand()),
})

/** A stored sheet, unless it is not one. */
export function restored(stored: unknown): Sheet {
  const areCards = (cards: unknown) =>
    Array.isArray(cards) && cards.every((card) => /^([YRGW][KAERHCP]|J[1-5])$/.test(card))
  const isHand = (hand: Hand | null) =>
    typeof hand?.name === 'string' &&
    Array.isArray(hand.exposed) &&
    [hand.concealed, ...hand.exposed].every(areCards)
  const sheet = { ...emptySheet(), ...(stored as Partial<Sheet>) }
  const isSound =
    [sheet.card, sheet.bonus].every(areCards) &&
    Array.isArray(sheet.hands) &&
    sheet.hands.filter(isHand).length === MOST_SEATS
  return isSound ? { ...sheet, house: choiceIn(sheet.house) } : emptySheet()
}

export function cardsIn(sheet: Sheet, hand: Hand, tray: Tray): Card[] {
  if (typeof tray === 'number') return hand.exposed[tray] ?? []
  return tray === 'concealed' ? hand.concealed : sheet[tray]
}

export function put(sheet: Sheet, hand: Hand, tray: Tray, card: Card): void {
  const cards = sortCards([...cardsIn(sheet, hand, tray), card])
  if (typeof tray === 'number') hand.exposed[tray] = cards
  else if (tray === 'concealed') hand.concealed = cards
  else sheet[tray] = [card]
}

/** Returns the tray in which a replacement belongs. */
export function takeOut(sheet: Sheet, hand: Hand, tray: Tray, index: number): Tray {
  const cards = cardsIn(sheet, hand, tray)
  cards.splice(index, 1)
  if (typeof tray !== 'number' || cards.length > 0) return tray
  hand.exposed.splice(tray, 1)
  return hand.exposed.length
}

/** A seat's cards, with the winning card if it won. */
export function cardsAt(sheet: Sheet, seat: number): Card[] {
  const { concealed, exposed } = sheet.hands[seat] ?? emptyHand()
  return [...concealed, ...exposed.flat(), ...(seat === sheet.winner ? sheet.card : [])]
}

export const hasCards = (sheet: Sheet) =>
  sheet.hands.some((_, seat) => cardsAt(sheet, seat).length > 0)

/** How many 坎 it could have declared. Four alike are a 鱼. */
export function kansIn({ concealed }: Hand): number {
  const isExact = (three: Card[]) =>
    concealed.filter((card) => (three.some(isGold) ? isGold(card) : card === three[0])).length === 3
  return tripletsIn(concealed).filter(isExact).length
}

export const declaredIn = (hand: Hand) => Math.min(hand.declared ?? Infinity, kansIn(hand))

export const configOf = (sheet: Sheet) => sheet.house?.config ?? { rules: sheet.rules }

/** Leaves out what the rules or the outcome have no use for, which the page keeps out of sight. */
export function toRequest(sheet: Sheet, ruleSet: RuleSet) {
  // A stuck player pays whatever their cards are, so only a whole hand is worth checking.
  const isLeftOut = (seat: number) =>
    seat === sheet.stuck && cardsAt(sheet, seat).length !== WINNING_COUNT
  const hands = sheet.hands
    .slice(0, sheet.seats)
    .map((hand, seat) => (isLeftOut(seat) ? emptyHand() : hand))
  const isWon = sheet.winner !== null
  return {
    config: configOf(sheet),
    hands: hands.map(({ concealed, exposed }) =>
      [...concealed, ...exposed.map((cards) => `[${cards.join(' ')}]`)].join(' '),
    ),
    winner: sheet.winner,
    stuck: sheet.stuck,
    card: isWon ? sheet.card.join() : '',
    bonus_card: isWon && ruleSet.turns_bonus_card ? sheet.bonus.join() : '',
    declared: ruleSet.rules.declare_kan ? hands.map(declaredIn) : [],
  }
}
