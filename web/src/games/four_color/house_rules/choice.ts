import { CHANGED } from '@/components/rules-name'
import type { TableOptions } from '@/games'
import type { Rules, RuleSet } from '../types'
import { SET_NAMES } from './rule-sets'
import { isSetting, SWITCHES, type Setting, type Switch } from './switches'

/** A rule set, and only those switches that differ from it. */
export type Config = { rules: string } & Partial<Pick<Rules, Switch>>

export interface Choice {
  config: Config
  /** What it was saved as. */
  name?: string
}

const picked = (from: Partial<Record<Switch, unknown>>, names: Switch[]) =>
  Object.fromEntries(names.map((name) => [name, from[name]]))

export const changesIn = (config: Config) => SWITCHES.filter((name) => name in config)

/** Reads what storage holds, which may be anything. */
export function choiceIn(stored: unknown): Choice | null {
  const { config, name } = Object(stored) as { config?: Record<string, unknown>; name?: unknown }
  const rules = SET_NAMES.find((known) => known === config?.rules)
  if (!config || !rules) return null
  const changes = SWITCHES.filter((each) => isSetting(each, config[each]))
  return {
    config: { rules, ...picked(config, changes) },
    name: typeof name === 'string' ? name : undefined,
  }
}

export const rulesOf = (config: Config, ruleSet: RuleSet): Rules => ({
  ...ruleSet.rules,
  ...picked(config, changesIn(config)),
})

export function switched(config: Config, name: Switch, value: Setting, ruleSet: RuleSet): Config {
  const rules = { ...rulesOf(config, ruleSet), [name]: value }
  const changes = SWITCHES.filter((each) => rules[each] !== ruleSet.rules[each])
  return { rules: config.rules, ...picked(rules, changes) }
}

export function tableOptions({ config, name }: Choice, seats: number): TableOptions {
  const isChanged = changesIn(config).length > 0
  return {
    config,
    seats,
    rules_name: name ?? (isChanged ? config.rules + CHANGED : config.rules),
  }
}
