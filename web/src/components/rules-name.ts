import { i18n } from '@/locales'

const BUILT_IN = ['default', 'standard', 'putian', 'shihu']

/** Ends the name of a built-in rule set whose switches were changed but not saved. */
export const CHANGED = '+'

/** Whether a table with rules of this name would pass for one with built-in rules. */
export const isBuiltInName = (name: string) =>
  BUILT_IN.some((each) => [each, each + CHANGED].includes(name.toLowerCase()))

/** A built-in rule set in the reader's language. Any other name is its owner's own. */
export function rulesName(name: string): string {
  const { t } = i18n.global
  if (BUILT_IN.includes(name)) return t(`lobby.rules.${name}`)
  const base = BUILT_IN.find((each) => each + CHANGED === name)
  return base ? t('lobby.changedRules', { rules: rulesName(base) }) : name
}
