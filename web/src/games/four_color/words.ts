import { cardName } from '@/shared/cards/card-names'
import { i18n } from '@/shared/i18n'
import type { Card } from './types'

/** A message's key, in the rule set's own words where it has any. */
export function keyUnder(ruleSet: string, key: string): string {
  const own = `four_color.sets.${ruleSet}.${key}`
  // With no language named, `te` would also find English, which rewords more than the others.
  return i18n.global.te(own, i18n.global.locale.value) ? own : `four_color.${key}`
}

/** The names of the messages under a key. A rule set that has any of its own has only those. */
export function namesUnder(ruleSet: string, key: string): string[] {
  const namesAt = (path: string) => Object.keys(i18n.global.tm(path))
  const own = namesAt(`four_color.sets.${ruleSet}.${key}`)
  return own.length > 0 ? own : namesAt(`four_color.${key}`)
}

export const cardNames = (cards: readonly Card[]) =>
  cards.map(cardName).join(i18n.global.t('four_color.comma'))
