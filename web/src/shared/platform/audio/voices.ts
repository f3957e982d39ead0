import type { Language } from '@/shared/i18n/languages'

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService'>

const MANDARIN = /^(zh|cmn)\b(?!.*\b(hk|mo|yue)\b)/
const TONGUES: Record<Language, { understood: RegExp; usual: RegExp }> = {
  'zh-Hans': { understood: MANDARIN, usual: /\bcn\b/ },
  'zh-Hant': { understood: MANDARIN, usual: /\btw\b/ },
  en: { understood: /^en\b/, usual: /\b(gb|us)\b/ },
  ja: { understood: /^ja\b/, usual: /\bjp\b/ },
  vi: { understood: /^vie?\b/, usual: /\bvnm?\b/ },
}

/** Android writes `zh_CN`. */
const tagOf = (lang: string) => lang.toLowerCase().replace(/_/g, '-')

/**
 * A voice on the device comes first, since it speaks at once and sends nothing away; then one with
 * the browser's own accent. Cantonese is used only where the browser asks for it.
 */
export function bestVoice<V extends Voice>(
  voices: readonly V[],
  language: Language,
  browserTags: readonly string[],
): V | undefined {
  const { understood, usual } = TONGUES[language]
  const own = browserTags.map(tagOf).filter((tag) => tag.startsWith(language.slice(0, 2)))
  const isOwn = ({ lang }: V) => own.includes(tagOf(lang))
  const merit = (voice: V) =>
    4 * Number(voice.localService) +
    2 * Number(isOwn(voice)) +
    Number(usual.test(tagOf(voice.lang)))
  return voices
    .filter((voice) => isOwn(voice) || understood.test(tagOf(voice.lang)))
    .sort((a, b) => merit(b) - merit(a))[0]
}

/** Other codes that devices use for a language. */
const SYNONYMS = new Map([
  ['cmn', 'zh'],
  ['vie', 'vi'],
  ['iw', 'he'],
  ['in', 'id'],
  ['no', 'nb'],
  ['tl', 'fil'],
])

/** Equal for two tags whose speakers would read a word alike. */
function spokenLanguageOf(tag: string): string {
  if (/^zh\b.*\b(hk|mo|yue)\b/.test(tag)) return 'yue'
  const [code = ''] = tag.split('-')
  return SYNONYMS.get(code) ?? code
}

/** Only a voice of that very language, since a learner would copy a wrong one. */
export function voiceOfTag<V extends Voice>(voices: readonly V[], tag: string): V | undefined {
  const wanted = tagOf(tag)
  const [, ...details] = wanted.split('-')
  const hasAccent = ({ lang }: V) => details.some((part) => tagOf(lang).split('-').includes(part))
  const merit = (voice: V) => 2 * Number(voice.localService) + Number(hasAccent(voice))
  return voices
    .filter(({ lang }) => spokenLanguageOf(tagOf(lang)) === spokenLanguageOf(wanted))
    .sort((a, b) => merit(b) - merit(a))[0]
}
