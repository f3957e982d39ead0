import { GOLD, isGold } from '@/shared/cards/cards'
import type { Card } from '../types'
import type { Details } from './details'

/** The faces that a piece of advice speaks of, in each place where cards lie. */
export interface Marks {
  hand: Card[]
  offered: boolean
  dead: Card[]
  laidDown: Card[]
}

interface Said {
  action: { action_type: string }
  reason: string
  details?: object
}

export function marksOf(advice: Said | undefined): Marks {
  const { card, discard, risky, held = [], gone, dead } = (advice?.details ?? {}) as Details
  const subject = card ? [card] : []
  const alike = card && isGold(card) ? [...GOLD] : subject
  const isDiscard = advice?.action.action_type === 'play'
  const growsPeng = advice?.reason === 'kai' && held.length === 0
  return {
    hand: [...(isDiscard ? subject : []), ...held, discard, risky].filter((each) => !!each),
    offered: !!card && !isDiscard,
    dead: gone || dead ? alike : [],
    laidDown: gone || growsPeng ? alike : [],
  }
}
