import { pushed as en } from './locales/en.json'
import { pushed as ja } from './locales/ja.json'
import { pushed as vi } from './locales/vi.json'
import { pushed as hans } from './locales/zh-Hans.json'
import { pushed as hant } from './locales/zh-Hant.json'

/** What the server pushes. */
export interface Pushed {
  kind: 'call' | 'reminder' | 'turn'
  topic: string
  name: string
  by: string
  at: number | null
  language: string
}

const MESSAGES: Record<string, typeof en> = { en, ja, vi, 'zh-Hans': hans, 'zh-Hant': hant }

/** It runs in the service worker, which has no vue-i18n. */
export function describe({ kind, topic, name, by, at, language }: Pushed) {
  const lang = language in MESSAGES ? language : 'en'
  const messages = MESSAGES[lang] ?? en
  const time = new Date((at ?? 0) * 1000).toLocaleTimeString(lang, {
    hour: 'numeric',
    minute: '2-digit',
  })
  return {
    title: name || 'Cardhall',
    body: messages[kind].replace(/{(name|time)}/g, (_, part) => (part === 'name' ? by : time)),
    lang,
    // It replaces an older one with the same tag.
    tag: `${kind}/${topic}`,
    path: `/${kind === 'turn' ? 't' : 'c'}/${encodeURIComponent(topic)}`,
  }
}
