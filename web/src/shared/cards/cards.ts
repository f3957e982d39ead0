/** The Four Colour pack, which more than one game and the site's own pages draw. */
import type { Language } from '@/shared/i18n/languages'
import type { CardFace } from '@/shared/settings'

export type Card =
  `${'Y' | 'R' | 'G' | 'W'}${'K' | 'A' | 'E' | 'R' | 'H' | 'C' | 'P'}` | `J${1 | 2 | 3 | 4 | 5}`

export const COLORS = ['Y', 'R', 'G', 'W'] as const
export const RANKS = ['K', 'A', 'E', 'R', 'H', 'C', 'P'] as const
export const GOLD: readonly Card[] = ['J1', 'J2', 'J3', 'J4', 'J5']

export const ORDER: readonly Card[] = [
  ...COLORS.flatMap((color) => RANKS.map((rank) => `${color}${rank}` as const)),
  ...GOLD,
]

const GLYPHS = {
  warm: '帥仕相俥傌炮兵',
  cool: '將士象車馬包卒',
  large: '将士象车马炮卒',
  gold: '公侯伯子男',
}

/** English initials, and those that Vietnamese chess notation has for the same seven pieces. */
const LETTERS = {
  en: ['G', 'A', 'E', 'R', 'H', 'C', 'S'],
  vi: ['Tg', 'S', 'T', 'X', 'M', 'P', 'C'],
}

export const colorOf = (card: Card) => card.charAt(0)
export const rankOf = (card: Card) => card.charAt(1)
export const isGold = (card: Card) => colorOf(card) === 'J'

/** Generals and gold are groups on their own. */
export const standsAlone = (card: Card) => isGold(card) || rankOf(card) === 'K'

/** Three of each card that `cards` has so many of. Gold bars count as identical. */
export function tripletsIn(cards: readonly Card[]): Card[][] {
  const coloured = [...new Set(cards)].filter((card) => !isGold(card))
  return [...coloured.map((card) => cards.filter((same) => same === card)), cards.filter(isGold)]
    .filter((same) => same.length > 2)
    .map((same) => same.slice(0, 3))
}

export function sortCards(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b))
}

/** Only the `latin` face depends on the language. */
export function glyphOf(card: Card, face: CardFace, language: Language = 'en'): string {
  if (isGold(card)) return face === 'latin' ? '★' : GLYPHS.gold.charAt(GOLD.indexOf(card))
  const classic = 'YR'.includes(colorOf(card)) ? GLYPHS.warm : GLYPHS.cool
  const glyphs = { classic, large: GLYPHS.large, latin: LETTERS[language === 'vi' ? 'vi' : 'en'] }
  return glyphs[face][RANKS.findIndex((rank) => rank === rankOf(card))] ?? ''
}

/** Reads cards written as text: `parseCards('RK RA RE J2')`. */
export function parseCards(text: string): Card[] {
  return text.split(' ').map((code) => {
    const card = ORDER.find((known) => known === code)
    if (!card) throw new RangeError(`No such card: ${code}`)
    return card
  })
}

/** `cards` less one copy of each of `taken`. */
export function without(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const rest = [...cards]
  for (const card of taken) {
    if (rest.includes(card)) rest.splice(rest.indexOf(card), 1)
  }
  return rest
}

export function holds(cards: readonly Card[], wanted: readonly Card[]): boolean {
  return without(wanted, cards).length === 0
}
