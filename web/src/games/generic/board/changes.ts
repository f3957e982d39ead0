/** A snapshot does not say what was played, so a screen reader is told what is different. */
import { isPerSeat } from '../conventions'
import { isGrid, isObject, isSame } from '../json'
import type { Json, JsonObject, Names } from '../types'
import { cellsOf } from '../values/shapes'
import { cellInWords, inWords, playInWords, seatOf } from '../words'

/** The prompt and the result card tell of these. */
const TOLD_ELSEWHERE = ['legal_actions', 'result', 'current_player_index', 'hand_counts']
const LONGEST_TELLING = 200

function difference(name: string, before: Json | undefined, now: Json, names: Names): string {
  if (name === 'last_play' && isObject(now)) {
    return `${names.seats[seatOf(now, names) ?? -1] ?? ''} ${playInWords(now, names)}`.trim()
  }
  if (Array.isArray(before) && isPerSeat(name, now, names.seats.length)) {
    return now
      .flatMap((value, seat) =>
        isSame(value, before[seat])
          ? []
          : `${names.seats[seat]} ${inWords(value, names, '', name)}`,
      )
      .join(', ')
  }
  return listDifference(name, before, now, names)
}

/** The cells of a grid that changed, what was added to a list, or else the whole value. */
function listDifference(name: string, before: Json | undefined, now: Json, names: Names): string {
  if (!Array.isArray(now) || !Array.isArray(before)) return inWords(now, names, name)
  if (isGrid(now) && isGrid(before) && now.length === before.length) {
    const cells = cellsOf(now, names, name).flatMap((texts, row) =>
      texts.flatMap((text, column) =>
        isSame(now[row]?.[column], before[row]?.[column]) ? [] : cellInWords(row, column, text),
      ),
    )
    if (cells.length > 0) return cells.join('; ')
  }
  const hasGrown = isSame(now.slice(0, before.length), before)
  return hasGrown && before.length > 0
    ? `+ ${inWords(now.slice(before.length), names, '', name)}`
    : inWords(now, names, name)
}

export function describeChanges(before: JsonObject, now: JsonObject, names: Names): string {
  return Object.entries(now)
    .filter(([name, value]) => !TOLD_ELSEWHERE.includes(name) && !isSame(value, before[name]))
    .map(([name, value]) => {
      const letters = Array.from(difference(name, before[name], value, names))
      const end = letters.length > LONGEST_TELLING ? '…' : '.'
      return `${names.field(name)}: ${letters.slice(0, LONGEST_TELLING).join('')}${end}`
    })
    .join(' ')
}
