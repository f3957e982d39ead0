import type { Seat, User } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'

export type SeatOccupant = Pick<Seat, 'user'>

export type Side = 'bottom' | 'right' | 'top' | 'left'

const FOUR_SIDES: Side[] = ['bottom', 'right', 'top', 'left']
const FEWER_SIDES: Partial<Record<number, Side[]>> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'right', 'left'],
}

/** Where the seat is that plays `places` after the one at the bottom. */
export const sideOf = (places: number, seats: number): Side =>
  (FEWER_SIDES[seats] ?? FOUR_SIDES)[places] ?? 'bottom'

/** Right-to-left scripts, and the characters that set a direction. */
const TURNS_TEXT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/

/** Someone who has deleted their account keeps their seats at shared tables, without a name. */
export const isDeleted = (user: User) => !user.is_bot && user.username === ''

/** A program that someone runs, as the server's own bots are not. */
export const isOutsideBot = (user?: User | null) => !!user?.is_bot && !user.bot_level

/** An outside bot chooses its name, so the mark goes wherever the name does. */
export function personName(user: User): string {
  const { t } = i18n.global
  const name = user.username || t('common.deletedPlayer')
  return isOutsideBot(user) ? t('bots.outside.name', { name }) : name
}

/** An avatar's `index` away from a table, so that a person has one glaze in every list. */
export const glazeOf = (user: User) => user.id.charCodeAt(0)

/** There are four names, so at a larger table they come round again with a number. */
function botName(index: number): string {
  const name = i18n.global.t(`bots.names.${index % 4}`)
  return index < 4 ? name : `${name} ${Math.floor(index / 4) + 1}`
}

/** The server's bots are named by where they sit, in the reader's language. */
export function seatName(seat: SeatOccupant | undefined, index: number): string {
  const { t } = i18n.global
  if (!seat?.user) return t('table.emptySeat')
  return seat.user.bot_level ? botName(index) : personName(seat.user)
}

/** What `<bdi>` does, for a name that goes into a translated sentence. */
export function nameInSentence(seat: SeatOccupant | undefined, index: number): string {
  const name = seatName(seat, index)
  return TURNS_TEXT.test(name) ? `\u2068${name.replace(/[\u2066-\u2069]/g, '')}\u2069` : name
}

/** With a true minus sign, and a plus on gains. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−')
}
