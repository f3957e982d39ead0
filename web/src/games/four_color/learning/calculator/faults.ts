import type { ApiError } from '@/api/http'
import { errorKey, i18n } from '@/locales'
import type { Card } from '../../types'
import { cardName, cardNames } from '../../words'

interface Facts {
  seat?: number
  card?: Card
  cards?: Card[]
}

export const seatAtFault = ({ facts }: ApiError) => (facts as Facts | null)?.seat

/** Why a sheet was refused, in the player's language. */
export function describeFault(refusal: ApiError, winner: number | null): string {
  const { t, te } = i18n.global
  const { seat, card, cards = [], ...counts } = (refusal.facts ?? {}) as Facts
  const isLosersCount = refusal.code === 'hand_wrong_count' && seat !== winner
  const key = `learning.calculator.faults.${isLosersCount ? 'losersCount' : refusal.code}`
  if (!te(key)) return t(errorKey(refusal))
  return t(key, { ...counts, card: card && cardName(card), cards: cardNames(cards) })
}
