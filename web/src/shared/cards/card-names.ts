import { computed } from 'vue'
import { i18n } from '@/shared/i18n'
import { colorOf, glyphOf, isGold, ORDER, rankOf, type Card } from './cards'

function composeName(card: Card): string {
  const { t } = i18n.global
  if (isGold(card)) return t('cards.gold', { glyph: glyphOf(card, 'classic') })
  return t('cards.name', {
    color: t(`cards.colors.${colorOf(card)}`),
    rank: t(`cards.ranks.${rankOf(card)}`),
  })
}

/** Worked out once for a language, since every card on the table asks for its own. */
const names = computed(() => new Map(ORDER.map((card) => [card, composeName(card)])))

export const cardName = (card: Card) => names.value.get(card) ?? card
