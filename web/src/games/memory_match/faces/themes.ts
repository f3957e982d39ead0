import type { Card as FourColorCard } from '@/shared/cards/cards'
import { cardName } from '@/shared/cards/card-names'
import { i18n } from '@/shared/i18n'
import type { Card } from '../types'

/** A few faces of each theme, to choose it by. The server holds the whole sets. */
export const SAMPLES = {
  emoji: ['🐼', '🚀', '🌻'],
  fruit: ['🍓', '🍍', '🍉'],
  shapes: ['star-solid', 'heart-striped', 'moon-dotted'],
  numbers: ['1', '2', '3'],
  letters: ['A', 'B', 'C'],
  hiragana: ['あ', 'い', 'う'],
  four_color: ['RK', 'GH', 'YC'],
}

export type Theme = keyof typeof SAMPLES
export const THEMES = Object.keys(SAMPLES) as Theme[]

/** Each is dark enough to read on a card, matched or not. */
const INKS = ['#b52c1b', '#1f4f9c', '#17663f', '#7a3596', '#9a4a00', '#0d6474', '#2a2118']

/** A second thing to remember a face by. Neighbours in a series never share it. */
export const inkAt = (index: number) => INKS[index % INKS.length]

/** Nothing unless the card shows a picture. */
export const pictureLabelOf = ({ picture }: Pick<Card, 'picture'>) =>
  picture ? picture.label || i18n.global.t('decks.photo') : undefined

/** What a face is called aloud. */
export function faceName(face: string, theme: string | null): string {
  const { t } = i18n.global
  if (theme === 'four_color') return cardName(face as FourColorCard)
  if (theme !== 'shapes') return face
  const [shape, fill] = face.split('-')
  return t('memory_match.shape', {
    shape: t(`memory_match.shapes.${shape}`),
    fill: t(`memory_match.fills.${fill}`),
  })
}
