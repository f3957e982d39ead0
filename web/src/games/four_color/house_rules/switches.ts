import { i18n } from '@/locales'
import type { Rules, RuleSet } from '../types'
import { keyUnder } from '../words'

export type Switch = Exclude<keyof Rules, 'name'>
export type Setting = NonNullable<Rules[Switch]>

const MOST_CARDS_LEFT = 20
const EITHER = [false, true]

const SETTINGS: Record<Switch, Setting[]> = {
  chi_pair: EITHER,
  keep_generals: EITHER,
  peng_generals: EITHER,
  peng_to_kai: EITHER,
  declare_kan: EITHER,
  gold_kai_points: [6, 18],
  next_dealer: ['opposite_on_big', 'flip', 'winner'],
  cards_left_at_draw: Array.from({ length: MOST_CARDS_LEFT + 1 }, (_, count) => count),
}

export const SWITCHES = Object.keys(SETTINGS) as Switch[]

export const isSetting = (name: Switch, value: unknown) => SETTINGS[name].includes(value as Setting)

export const settingsOf = (name: Switch, { refuses }: RuleSet) =>
  SETTINGS[name].filter(
    (value) => !refuses.some(([which, refused]) => which === name && refused === value),
  )

/** Those in which the rule set leaves a choice. */
export const switchesOf = (ruleSet: RuleSet) =>
  SWITCHES.filter((name) => settingsOf(name, ruleSet).length > 1)

/** What a switch means as it stands, in one sentence. */
export function explainSwitch(name: Switch, rules: Rules): string {
  const { t } = i18n.global
  const value = rules[name]
  const key = (ending: string) => keyUnder(rules.name, `switches.${name}.${ending}`)
  if (typeof value === 'number') return t(key('text'), { n: value }, value)
  return t(key(typeof value === 'string' ? value : value ? 'on' : 'off'))
}
