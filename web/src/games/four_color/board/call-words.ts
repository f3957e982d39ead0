import { i18n } from '@/shared/i18n'
import type { Action } from '../types'
import { keyUnder } from '../words'

/** A call as it is written large: one character, with a gloss for those who need it, or a word. */
export function callWords(rules: string, type: Action['action_type']) {
  const { t, locale } = i18n.global
  const sign = t(keyUnder(rules, `glyphs.${type}`))
  const isWord = sign.length > 1
  const needsGloss = !isWord && !locale.value.startsWith('zh')
  return { sign, isWord, gloss: needsGloss ? t(keyUnder(rules, `actions.${type}`)) : '' }
}
