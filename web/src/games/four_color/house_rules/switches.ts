import { i18n } from '@/shared/i18n'
import type { Rules, RuleSet } from '../types'
import { keyUnder } from '../words'
import { ruleSetSummary } from './names'

export type Switch = Exclude<keyof Rules, 'name'>
export type Setting = NonNullable<Rules[Switch]>

export const settingsOf = (name: Switch, { switches }: RuleSet) =>
  (switches[name] ?? []) as Setting[]

/** Those in which the rule set leaves a choice. */
export const switchesOf = (ruleSet: RuleSet) =>
  (Object.keys(ruleSet.switches) as Switch[]).filter((name) => settingsOf(name, ruleSet).length > 1)

/** What a switch means as it stands, in one sentence. */
export function explainSwitch(name: Switch, rules: Rules): string {
  const { t } = i18n.global
  const value = rules[name]
  const key = (ending: string) => keyUnder(rules.name, `switches.${name}.${ending}`)
  if (typeof value === 'number') return t(key('text'), { n: value }, value)
  return t(key(typeof value === 'string' ? value : value ? 'on' : 'off'))
}

/**
 * What each switch that differs between two tables' rules now means. Another rule set differs in
 * more than its switches, so if the table plays it unchanged, its summary says more in less room.
 */
export function describeChanges(before: Rules, after: Rules, tableRules?: string): string[] {
  const isAnotherSet = after.name !== before.name && after.name === tableRules
  const summary = isAnotherSet && ruleSetSummary(after.name)
  if (summary) return [summary]
  const names = Object.keys(after).filter((key) => key !== 'name') as Switch[]
  return names
    .filter((name) => after[name] !== null && after[name] !== before[name])
    .map((name) => explainSwitch(name, after))
}
