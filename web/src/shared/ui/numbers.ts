import { i18n } from '@/shared/i18n'

/** To one decimal place, which Vietnamese sets off with a comma. */
export const inTenths = (amount: number) =>
  amount.toLocaleString(i18n.global.locale.value, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  })
