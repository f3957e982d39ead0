import { i18n } from '@/shared/i18n'

const DAY = { year: 'numeric', month: 'short', day: 'numeric' } as const

const format = (seconds: number, options: Intl.DateTimeFormatOptions) =>
  new Date(seconds * 1000).toLocaleString(i18n.global.locale.value, options)

export const dayOf = (seconds: number) => format(seconds, DAY)

/** Without the year, if it is this one. */
export function momentOf(seconds: number) {
  const isThisYear = new Date(seconds * 1000).getFullYear() === new Date().getFullYear()
  const year = isThisYear ? undefined : DAY.year
  return format(seconds, { ...DAY, year, hour: 'numeric', minute: '2-digit' })
}
