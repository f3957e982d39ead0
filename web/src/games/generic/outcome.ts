import { i18n } from '@/shared/i18n'
import { isPerSeat, seatsNamed, type Entry } from './conventions'
import type { Json, JsonObject, Names } from './types'

const MOST_NAMED = 2

/** Who won, and the field that says so. Null if the result does not say. */
function verdictOf(result: JsonObject, seatCount: number) {
  for (const field of ['winners', 'winner']) {
    const value = result[field]
    if (value === undefined) continue
    const winners = value === null ? [] : seatsNamed(field, value, seatCount)
    if (winners) return { field, winners }
  }
  const isSolo = seatCount === 1 && typeof result.won === 'boolean'
  return isSolo ? { field: 'won', winners: result.won ? [0] : [] } : null
}

export interface Outcome {
  headline: string
  winners: number[]
  atSeats: Entry<Json[]>[]
  /** What neither the headline nor the seats tell. */
  rest: Entry[]
}

/** How a round ended, for the player at `viewer` or for anyone. */
export function outcomeOf(result: JsonObject, names: Names, viewer: number | null = null): Outcome {
  const verdict = verdictOf(result, names.seats.length)
  const outcome: Outcome = {
    headline: headlineOf(verdict?.winners, names, viewer),
    winners: verdict?.winners ?? [],
    atSeats: [],
    rest: [],
  }
  for (const [name, value] of Object.entries(result)) {
    if (name === verdict?.field && outcome.winners.length <= 1) continue
    if (isPerSeat(name, value, names.seats.length)) outcome.atSeats.push([name, value])
    else outcome.rest.push([name, value])
  }
  return outcome
}

function headlineOf(winners: number[] | undefined, names: Names, viewer: number | null): string {
  const { t } = i18n.global
  if (!winners) return t('generic.over')
  const [name, other] = winners.map((seat) => names.seats[seat])
  if (winners.length === 0) return t(names.seats.length > 1 ? 'generic.nobodyWins' : 'generic.lost')
  if (winners.length === 1)
    return t(winners[0] === viewer ? 'generic.youWin' : 'generic.wins', { name })
  if (winners.length === names.seats.length) return t('generic.tie')
  if (viewer !== null && winners.includes(viewer)) return t('generic.youShare')
  if (winners.length === MOST_NAMED) return t('generic.twoWin', { name, other })
  return t('generic.manyWin', { n: winners.length })
}
