export const LANGUAGES = ['zh-Hans', 'zh-Hant', 'en', 'ja', 'vi'] as const

export type Language = (typeof LANGUAGES)[number]

/** Each in its own script, so that it can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  'zh-Hans': '简体',
  'zh-Hant': '繁體',
  en: 'English',
  ja: '日本語',
  vi: 'Tiếng Việt',
}

/** The first of the browser's languages that we speak. */
export function matchLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    if (/^zh-(hant|tw|hk|mo)\b/i.test(tag)) return 'zh-Hant'
    if (/^zh\b/i.test(tag)) return 'zh-Hans'
    if (/^ja\b/i.test(tag)) return 'ja'
    if (/^vi\b/i.test(tag)) return 'vi'
    if (/^en\b/i.test(tag)) return 'en'
  }
  return 'en'
}
