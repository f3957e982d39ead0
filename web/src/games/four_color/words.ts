import { computed } from 'vue'
import { i18n } from '@/locales'
import { colorOf, glyphOf, isGold, ORDER, rankOf } from './cards'
import type { Card } from './types'

function composeName(card: Card): string {
  const { t } = i18n.global
  if (isGold(card)) return t('four_color.goldCard', { glyph: glyphOf(card, 'classic') })
  return t('four_color.card', {
    color: t(`four_color.colors.${colorOf(card)}`),
    rank: t(`four_color.ranks.${rankOf(card)}`),
  })
}

/** Worked out once for a language, since every card on the table asks for its own. */
const names = computed(() => new Map(ORDER.map((card) => [card, composeName(card)])))

export const cardName = (card: Card) => names.value.get(card) ?? card

/** A message's key, in the rule set's own words where it has any. */
export function keyUnder(ruleSet: string, key: string): string {
  const own = `four_color.sets.${ruleSet}.${key}`
  return i18n.global.te(own) ? own : `four_color.${key}`
}

export const cardNames = (cards: readonly Card[]) =>
  cards.map(cardName).join(i18n.global.t('four_color.comma'))
