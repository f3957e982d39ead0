import { i18n } from '@/shared/i18n'
import { faceName, pictureLabelOf } from '../faces/themes'
import type { Card, View } from '../types'

export interface Flip {
  seat: number
  card: Card
  outcome: 'open' | 'match' | 'mismatch'
  /** The cards of the move so far. */
  group: Card[]
}

export type PlaceOf = (id: number) => { row: number; column: number } | undefined

/** The flip that leads from one view to the next, if exactly one does. */
export function flipBetween(before: View, now: View): Flip | null {
  // In the browser, one tap can turn a mismatch back and one of its cards up again.
  const isTurnedBack = before.mismatch && !now.mismatch
  const wasDown = ({ id }: Card) => {
    const state = before.cards[id]?.state
    return state === 'face_down' || (isTurnedBack && state === 'face_up')
  }
  const [card, ...others] = now.cards.filter((card) => card.face !== null && wasDown(card))
  if (!card || others.length > 0) return null
  const isMatch = card.state === 'matched'
  return {
    seat: before.current_player_index,
    card,
    outcome: isMatch ? 'match' : now.mismatch ? 'mismatch' : 'open',
    group: now.cards.filter(({ state, match_key }) =>
      isMatch ? match_key === card.match_key : state === 'face_up',
    ),
  }
}

export function describeFlip(flip: Flip, view: View, placeOf: PlaceOf, name?: string): string {
  const { t } = i18n.global
  const turned = t(name ? 'memory_match.told.theirs' : 'memory_match.told.mine', {
    name,
    place: t('memory_match.place', { ...placeOf(flip.card.id) }),
    face: pictureLabelOf(flip.card) ?? faceName(flip.card.face ?? '', view.theme),
  })
  if (flip.outcome === 'open') return turned
  const progress = { n: view.matched_pairs, total: view.total_pairs }
  return `${turned} ${t(`memory_match.told.${flip.outcome}`, progress)}`
}
