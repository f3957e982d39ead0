import { i18n } from '@/shared/i18n'
import { colorOf, isGold, rankOf } from '@/shared/cards/cards'
import type { Card, Move } from '../../types'
import { keyUnder } from '../../words'

/** Ranks have spellings for the voice, which would otherwise read 将 and 车 in their usual way. */
function spokenName(card: Card): string {
  const { t } = i18n.global
  if (isGold(card)) return t('four_color.spoken.gold')
  return t('cards.name', {
    color: t(`cards.colors.${colorOf(card)}`),
    rank: t(`four_color.spoken.ranks.${rankOf(card)}`),
  })
}

/** What a player would call out with the move, if anything. */
export function callFor({ action_type, cards: [card] }: Move, rules: string): string | undefined {
  const { t, te } = i18n.global
  const key = keyUnder(rules, `spoken.calls.${action_type}`)
  return te(key) ? t(key, { card: card && spokenName(card) }) : undefined
}
