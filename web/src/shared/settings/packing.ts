/** The settings as a short text, for a link, a QR code or the cookie. */
import { LANGUAGES } from '@/shared/i18n/languages'
import { CARD_FACES, THEMES, useSettings } from '.'

type Settings = ReturnType<typeof useSettings>['$state']

const SWITCH = [false, true] as const

/** Texts that were packed earlier depend on this order, so a new setting goes last. */
const CHOICES: { [Name in keyof Settings]: readonly Settings[Name][] } = {
  language: LANGUAGES,
  theme: THEMES,
  cardFace: CARD_FACES,
  largeType: SWITCH,
  confirmDiscard: SWITCH,
  spokenCalls: SWITCH,
  sound: SWITCH,
  vibration: SWITCH,
  muted: SWITCH,
}
const NAMES = Object.keys(CHOICES) as (keyof Settings)[]

const spell = (value: string | boolean) => (typeof value === 'string' ? value : String(+value))

export function packSettings(): string {
  const settings = useSettings()
  return NAMES.map((name) => spell(settings[name])).join('.')
}

/** Ignores a value that is not one of its setting's choices, and any setting that `isKept`. */
export function applySettings(packed = '', isKept?: (name: string) => boolean): void {
  const words = packed.split('.')
  NAMES.forEach((name, index) => {
    const value = [...CHOICES[name]].find((choice) => spell(choice) === words[index])
    if (value !== undefined && !isKept?.(name)) useSettings().$patch({ [name]: value })
  })
}
