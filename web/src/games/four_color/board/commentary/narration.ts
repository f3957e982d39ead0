import type { Wire } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import type { Move, View } from '../../types'
import { cardNames, keyUnder } from '../../words'

type NameOf = (seat: number) => string

/** The deck's size tells apart two like moves in a row. */
const moveKey = (view: View) => JSON.stringify([view.last_move, view.deck_count])

/** The public move that led from one view to the next, if there was one. */
export const moveBetween = (before: View, now: View): Move | null =>
  moveKey(now) === moveKey(before) ? null : now.last_move

export function describeMove(
  { seat, action_type, cards }: Move,
  nameOf: NameOf,
  rules: string,
): string {
  const { t } = i18n.global
  return t(keyUnder(rules, `moves.${action_type}`), { name: nameOf(seat), cards: cardNames(cards) })
}

/** What a step brought about besides its move: the declarations shown, or a 相公. */
export function describeNextDeal(before: View, now: View, nameOf: NameOf): string {
  const stuck = now.settlement?.stuck_seat ?? null
  if (stuck !== null && !before.settlement) {
    return i18n.global.t('four_color.moves.stuck', { name: nameOf(stuck) })
  }
  const declared = before.declared ? [] : (now.declared ?? [])
  return declared.map((count, seat) => describeDeclaring(nameOf(seat), count ?? 0)).join(' ')
}

const describeDeclaring = (name: string, n: number) =>
  i18n.global.t('four_color.moves.declare', { name, n }, n)

/** A replay also tells the answers in a claim window, which were secret at the table. */
export function describeEvent(
  event: Wire['Event'],
  move: Move | null,
  nameOf: NameOf,
  rules: string,
): string {
  const { t } = i18n.global
  const { seat = null, action_type } = event
  if (action_type === 'declare' && seat !== null) {
    return describeDeclaring(nameOf(seat), Number(event.action_data?.count))
  }
  if (action_type === 'draw' && !move) return t(keyUnder(rules, 'replay.exhausted'))
  const sentences = move ? [describeMove(move, nameOf, rules)] : []
  if (seat !== null && (move?.seat !== seat || move.action_type !== action_type)) {
    const key = action_type === 'pass' ? 'four_color.moves.pass' : 'four_color.replay.asks'
    sentences.unshift(
      t(key, { name: nameOf(seat), call: t(keyUnder(rules, `actions.${action_type}`)) }),
    )
  }
  return sentences.join(' ') || t('four_color.replay.unclaimed')
}
