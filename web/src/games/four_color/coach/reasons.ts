import { i18n } from '@/shared/i18n'
import { isGold, sortCards } from '@/shared/cards/cards'
import type { Advice, Card } from '../types'
import { cardName } from '@/shared/cards/card-names'
import { keyUnder } from '../words'
import type { Details } from './details'

/** The first of these that a reason has is its sentence's `n`. */
const FIGURES = ['payment', 'gone', 'dead', 'unseen', 'short', 'points', 'count'] as const

/** More than these are counted, not named. */
const MOST_NAMED = 3

/** Any gold bar will do for one that is waited for. */
export const waitName = (card: Card) =>
  isGold(card) ? i18n.global.t('four_color.coach.anyGold') : cardName(card)

function oneOf(cards: Card[]): string {
  const { t } = i18n.global
  if (cards.length > MOST_NAMED) return t('four_color.coach.anyOf', { n: cards.length })
  return cards
    .map((card) => t('four_color.coach.one', { card: waitName(card) }))
    .join(t('four_color.coach.or'))
}

/** Cards of the hand, with twins counted. */
function allOf(cards: Card[]): string {
  const { t } = i18n.global
  const names = Array.from(new Set(sortCards(cards)), (card) => {
    const n = cards.filter((each) => each === card).length
    return n > 1 ? t('four_color.coach.copies', { card: cardName(card), n }) : cardName(card)
  })
  const last = names.pop() ?? ''
  const some = names.join(t('four_color.comma'))
  return some ? t('four_color.coach.and', { some, last }) : last
}

/** The card that the advice is about: where a 吃 was open, the offered one. */
export const cardAtStake = ({ details = {} }: Pick<Advice, 'details'>) =>
  (details as Details).card ?? undefined

/** The coach's reason as a sentence. One that this page has no words for gets a general one. */
export function explain(
  { reason, details = {} }: Pick<Advice, 'reason' | 'details'>,
  rules: string,
): string {
  const { t, te } = i18n.global
  const key = keyUnder(rules, `reasons.${reason}`)
  if (!te(key)) return t('four_color.coach.trust')
  const {
    card,
    discard,
    risky,
    cards = [],
    held = [],
    bigger,
    big,
    ...figures
  } = details as Details
  const n = FIGURES.map((name) => figures[name]).find((figure) => figure !== undefined) ?? 0
  const named = {
    card: card && cardName(card),
    discard: discard && cardName(discard),
    risky: risky && waitName(risky),
    cards: oneOf(cards),
    held: allOf(held),
    part: card && allOf([card, ...held]),
    bigger,
    n,
  }
  if (reason === 'declare' && n === 2) return t('four_color.coach.declareBoth')
  return t(reason === 'win' && big ? keyUnder(rules, 'coach.bigWin') : key, named, n)
}
