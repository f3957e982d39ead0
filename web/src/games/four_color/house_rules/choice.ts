import { isSameName } from '@/shared/platform/names'
import type { TableOptions } from '@/game-kit/contract'
import type { Rules, RuleSet } from '../types'
import { ruleSetTitle } from './names'
import { DEFAULT_RULES } from './rule-sets'
import { settingsOf, switchesOf, type Setting, type Switch } from './switches'

export const FULL_TABLE = 4

/** A rule set, and only those switches that differ from it. */
export type Config = { rules: string } & Partial<Pick<Rules, Switch>>

export interface Choice {
  config: Config
  /** What it was saved as. */
  name?: string
}

const picked = (from: Partial<Record<Switch, unknown>>, names: Switch[]) =>
  Object.fromEntries(names.map((name) => [name, from[name]]))

export const changesIn = (config: Config) =>
  Object.keys(config).filter((key) => key !== 'rules') as Switch[]

/** Reads what storage holds, which may be anything. `allowedBy` checks its values. */
export function choiceIn(stored: unknown): Choice | null {
  const { config, name } = Object(stored) as { config?: Config; name?: unknown }
  if (typeof config?.rules !== 'string') return null
  return { config, name: typeof name === 'string' ? name : undefined }
}

/** The choice without what the server would refuse, or null if it has no such rule set. */
export function allowedBy(ruleSets: RuleSet[], { config, name }: Choice): Choice | null {
  const ruleSet = ruleSets.find(({ rules }) => rules.name === config.rules)
  if (!ruleSet) return null
  const changes = switchesOf(ruleSet).filter((each) =>
    settingsOf(each, ruleSet).includes(config[each] as Setting),
  )
  return { config: { rules: config.rules, ...picked(config, changes) }, name }
}

export const rulesOf = (config: Config, ruleSet: RuleSet): Rules => ({
  ...ruleSet.rules,
  ...picked(config, changesIn(config)),
})

/** The least that gives these rules. */
export function configOf(rules: Rules, ruleSet: RuleSet): Config {
  const changes = switchesOf(ruleSet).filter((each) => rules[each] !== ruleSet.rules[each])
  return { rules: rules.name, ...picked(rules, changes) }
}

export const isSameConfig = (a: Config, b: Config) =>
  a.rules === b.rules && [...changesIn(a), ...changesIn(b)].every((each) => a[each] === b[each])

/** Leaves room for a number within the longest name that the server takes. */
const STEM_LETTERS = 94

/** The choice under a name that none of `others` has for different rules. */
export function besides(others: Choice[], { config, name = '' }: Choice): Choice {
  for (let n = 1; ; n++) {
    const free = n === 1 ? name : `${[...name].slice(0, STEM_LETTERS).join('')} (${n})`
    const namesakes = others.filter((each) => isSameName(each.name, free))
    const same = namesakes.find((each) => isSameConfig(each.config, config))
    if (same || namesakes.length === 0) return { config, name: same?.name ?? free }
  }
}

export const switched = (config: Config, name: Switch, value: Setting, ruleSet: RuleSet) =>
  configOf({ ...rulesOf(config, ruleSet), [name]: value }, ruleSet)

/** As many as are wanted if the rule set allows it, and otherwise its most. */
export function seatsUnder(ruleSet: RuleSet | undefined, wanted: number): number {
  const counts = ruleSet?.seats ?? [wanted]
  return counts.includes(wanted) ? wanted : Math.max(...counts)
}

export const describeChoice = ({ config, name }: Choice) =>
  name ?? ruleSetTitle(config.rules, changesIn(config).length > 0)

/** The server names rules that were not saved. */
export const tableOptions = ({ config, name }: Choice, seats: number): TableOptions => ({
  config,
  seats,
  rules_name: name,
})

export const choiceOf = ({ config, rules_name }: TableOptions): Choice => ({
  config: { rules: DEFAULT_RULES, ...config },
  name: rules_name || undefined,
})
