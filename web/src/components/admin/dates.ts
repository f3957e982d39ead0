import { i18n } from '@/locales'

const DAY = { year: 'numeric', month: 'short', day: 'numeric' } as const

const format = (seconds: number, options: Intl.DateTimeFormatOptions) =>
  new Date(seconds * 1000).toLocaleString(i18n.global.locale.value, options)

export const dayOf = (seconds: number) => format(seconds, DAY)

export const momentOf = (seconds: number) =>
  format(seconds, { ...DAY, hour: 'numeric', minute: '2-digit' })
