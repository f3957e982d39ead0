import { defineStore } from 'pinia'
import { LANGUAGES, matchLanguage } from '@/shared/i18n/languages'
import { persisted } from '@/shared/platform/storage'
import { hasEnlargedFont } from '@/shared/platform/viewport'

export const THEMES = ['auto', 'light', 'dark'] as const
export const CARD_FACES = ['classic', 'large', 'latin'] as const

export type CardFace = (typeof CARD_FACES)[number]

export const useSettings = defineStore('settings', () => {
  const language = persisted('language', matchLanguage(navigator.languages), LANGUAGES)
  return {
    language,
    theme: persisted('theme', 'auto', THEMES),
    cardFace: persisted('cardFace', language.value === 'en' ? 'latin' : 'classic', CARD_FACES),
    largeType: persisted<boolean>('largeType', hasEnlargedFont()),
    confirmDiscard: persisted<boolean>('confirmDiscard', false),
    spokenCalls: persisted<boolean>('spokenCalls', false),
    sound: persisted<boolean>('sound', true),
    vibration: persisted<boolean>('vibration', true),
    muted: persisted<boolean>('muted', false),
  }
})
