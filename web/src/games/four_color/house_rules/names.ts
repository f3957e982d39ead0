/** What rule sets are called. One that has no words here goes by the server's name for it. */
import { i18n } from '@/shared/i18n'
import { listedRuleSets } from './rule-sets'

/** The server ends a rule set's name with this at a table that has changed its switches. */
const CHANGED = /\+$/

const worded = () => Object.keys(i18n.global.tm('four_color.sets'))

/** Those that have words stand in until the server has answered. */
export const ruleSetNames = () => listedRuleSets()?.map(({ rules }) => rules.name) ?? worded()

const wordsFor = (name: string, part: 'name' | 'title' | 'summary') =>
  worded().includes(name) ? i18n.global.t(`four_color.sets.${name}.${part}`) : undefined

export const ruleSetLabel = (name: string) => wordsFor(name, 'name') ?? name

export const ruleSetSummary = (name: string) => wordsFor(name, 'summary')

export function ruleSetTitle(name: string, isChanged: boolean): string {
  const rules = wordsFor(name, 'title') ?? name
  return isChanged ? i18n.global.t('four_color.house.changedRules', { rules }) : rules
}

/** A table's `rules` in the reader's language, unless that is a name of its owner's own. */
export function describeRules(tableRules: string): string | undefined {
  const name = tableRules.replace(CHANGED, '')
  return ruleSetNames().includes(name) ? ruleSetTitle(name, name !== tableRules) : undefined
}

/** Whether a table with rules of this name would pass for one with built-in rules. */
export const isBuiltInName = (name: string) =>
  ['default', ...ruleSetNames()].includes(name.toLowerCase().replace(CHANGED, ''))
