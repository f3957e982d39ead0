/** An evening is a moment that the server works out, so showing it needs no sums about zones. */

const DAY_MS = 86_400_000
/** A Monday, which is weekday 0. */
const MONDAY_MS = Date.UTC(2024, 0, 1)
const CLOCK = { hour: 'numeric', minute: '2-digit' } as const

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone || 'UTC'

export const weekdayName = (weekday: number, locale: string, length: 'short' | 'long') =>
  new Date(MONDAY_MS + weekday * DAY_MS).toLocaleString(locale, {
    weekday: length,
    timeZone: 'UTC',
  })

/** Such as "China Standard Time". A zone that this browser has not heard of keeps its id. */
export function zoneName(timeZone: string, locale: string, at = new Date()): string {
  try {
    const parts = Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'long' }).formatToParts(at)
    return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone
  } catch {
    return timeZone
  }
}

/** Its weekday and time in a zone, or null if this browser has not heard of the zone. */
function clockIn(timeZone: string, locale: string, at: Date): string | null {
  try {
    return at.toLocaleString(locale, { weekday: 'long', ...CLOCK, timeZone })
  } catch {
    return null
  }
}

/** Days since 1970 on a zone's calendar. */
const dayNumber = (at: Date, timeZone: string) =>
  Date.parse(`${at.toLocaleDateString('en-US', { timeZone })} UTC`) / DAY_MS

/** How an evening reads in the `reader`'s zone. `atHome` is there if the circle's clock differs. */
export function describeEvening(
  start: Date,
  zones: { circle: string; reader: string },
  locale: string,
  now: Date,
) {
  const inOwn = (options: Intl.DateTimeFormatOptions) =>
    start.toLocaleString(locale, { ...options, timeZone: zones.reader })
  const daysAway = dayNumber(start, zones.reader) - dayNumber(now, zones.reader)
  const clock = clockIn(zones.circle, locale, start)
  const differs = clock !== null && clock !== clockIn(zones.reader, locale, start)
  return {
    month: inOwn({ month: 'short' }),
    day: parseInt(inOwn({ day: 'numeric' })),
    weekday: inOwn({ weekday: 'long' }),
    time: inOwn(CLOCK),
    nearness: start <= now ? 'now' : (['today', 'tomorrow'][daysAway] ?? 'later'),
    atHome: differs ? { clock, zone: zoneName(zones.circle, locale, start) } : null,
  }
}
