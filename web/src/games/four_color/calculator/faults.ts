import type { ApiError } from '@/shared/api/http'
import { errorKey, i18n } from '@/shared/i18n'
import type { Card } from '../types'
import { cardName } from '@/shared/cards/card-names'
import { cardNames, keyUnder } from '../words'
import type { Sheet } from './sheet'

interface Facts {
  seat?: number
  card?: Card
  cards?: Card[]
  most?: number
}

/** More loose cards than these are only marked, not named. */
const MOST_NAMED = 3

export const seatAtFault = ({ facts }: ApiError) => (facts as Facts | null)?.seat

export function looseCards({ code, facts }: ApiError, at: number): Card[] {
  const { seat, cards = [] } = (facts ?? {}) as Facts
  return code === 'hand_not_complete' && seat === at ? cards : []
}

/** Why a sheet was refused, in the player's language. */
export function describeFault(
  refusal: ApiError,
  { rules, winner }: Pick<Sheet, 'rules' | 'winner'>,
): string {
  const { t, te } = i18n.global
  const { seat, card, cards = [], ...counts } = (refusal.facts ?? {}) as Facts
  const keyOf = (fault: string) => keyUnder(rules, `calculator.faults.${fault}`)
  if (refusal.code === 'hand_not_complete' && cards.length > MOST_NAMED)
    return t(keyOf('manyLoose'), { count: cards.length })
  if (refusal.code === 'hand_too_many_copies' && counts.most === 0) return t(keyOf('noGold'))
  const isLosersCount = refusal.code === 'hand_wrong_count' && seat !== winner
  const key = keyOf(isLosersCount ? 'losersCount' : refusal.code)
  if (!te(key)) return t(errorKey(refusal))
  return t(key, { ...counts, card: card && cardName(card), cards: cardNames(cards) })
}
