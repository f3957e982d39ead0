import { i18n } from '@/locales'
import { isGold } from '../cards'
import type { Advice, Card } from '../types'
import { cardName } from '../words'

interface Details {
  card?: Card
  discard?: Card
  risky?: Card
  cards?: Card[]
  gone?: number
  unseen?: number
  short?: number
  payment?: number
  count?: number
  big?: boolean
}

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

/** The card that the advice is about: where a 吃 was open, the offered one. */
export const cardAtStake = ({ details = {} }: Pick<Advice, 'details'>) => (details as Details).card

/** The coach's reason as a sentence. One that this page has no words for gets a general one. */
export function explain({ reason, details = {} }: Pick<Advice, 'reason' | 'details'>): string {
  const { t, te } = i18n.global
  const key = `four_color.reasons.${reason}`
  if (!te(key)) return t('four_color.coach.trust')
  const { card, discard, risky, cards = [], big, ...figures } = details as Details
  const n = figures.gone ?? figures.unseen ?? figures.short ?? figures.payment ?? figures.count ?? 0
  const named = {
    card: card && cardName(card),
    discard: discard && cardName(discard),
    risky: risky && cardName(risky),
    cards: oneOf(cards),
    n,
  }
  if (reason === 'declare' && n === 2) return t('four_color.coach.declareBoth')
  return t(reason === 'win' && big ? 'four_color.coach.bigWin' : key, named, n)
}
