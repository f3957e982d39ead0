import { createI18n } from 'vue-i18n'
import { ApiError } from '@/shared/api/http'
import type { Language } from './languages'

/** Each feature and each game keeps its messages in its own `locales` folder. */
const catalogues = import.meta.glob<object>('../../**/locales/*.json', {
  import: 'default',
})

export const i18n = createI18n({ legacy: false })

let wanted: Language | undefined

export async function loadLanguage(language: Language): Promise<void> {
  wanted = language
  const parts = Object.entries(catalogues)
    .filter(([path]) => path.endsWith(`/${language}.json`))
    .map(([, load]) => load())
  for (const part of await Promise.all(parts)) i18n.global.mergeLocaleMessage(language, part)
  if (language === wanted) i18n.global.locale.value = language
}

/** The key of a sentence that tells the player what to do about an error. */
export function errorKey(error: unknown): string {
  const key = error instanceof ApiError && `errors.${error.code}`
  return key && i18n.global.te(key) ? key : 'errors.unknown'
}
