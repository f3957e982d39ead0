import { cardName } from '@/shared/cards/card-names'
import { i18n } from '@/shared/i18n'
import type { Card } from './types'

/** A message's key, in the rule set's own words where it has any. */
export function keyUnder(ruleSet: string, key: string): string {
  const own = `four_color.sets.${ruleSet}.${key}`
  return i18n.global.te(own) ? own : `four_color.${key}`
}

export const cardNames = (cards: readonly Card[]) =>
  cards.map(cardName).join(i18n.global.t('four_color.comma'))
