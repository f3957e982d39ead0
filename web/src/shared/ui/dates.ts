import { i18n } from '@/shared/i18n'

const CLOCK = { hour: 'numeric', minute: '2-digit' } as const

function format(seconds: number, options: Intl.DateTimeFormatOptions = {}) {
  const language = i18n.global.locale.value
  // Vietnamese months are numbers already, and "31/12" is plainer than "31 thg 12".
  const month = language === 'vi' ? 'numeric' : 'short'
  const text = new Date(seconds * 1000).toLocaleString(language, {
    year: 'numeric',
    month,
    day: 'numeric',
    ...options,
  })
  // With only a space between them, "2:44 31/12" reads as one number in small type.
  return language === 'vi' ? text.replace(/(:\d\d)\s/, '$1, ') : text
}

export const dayOf = (seconds: number) => format(seconds)

export const fullMomentOf = (seconds: number) => format(seconds, CLOCK)

/** Without the year, if it is this one. */
export function momentOf(seconds: number) {
  const isThisYear = new Date(seconds * 1000).getFullYear() === new Date().getFullYear()
  return isThisYear ? format(seconds, { ...CLOCK, year: undefined }) : fullMomentOf(seconds)
}
