/** What the ledger's people, periods and rule sets are called. */
import { clientOf, gameTitle } from '@/game-kit/registry'
import { personName } from '@/game-kit/seats/names'
import type { Circle, User } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { isolated } from '@/shared/platform/text'
import type { Played } from './api'

/** The server's name for the rules of a game that has no rule sets. */
const ONLY_RULES = 'default'

export const nameInText = (user: User) => isolated(personName(user))

export const seasonName = (circle: Circle, number = circle.seasons.length) =>
  circle.seasons[number - 1]?.name || i18n.global.t('ledger.seasonNumber', { n: number })

/** The server spells out changed switches after a +, as in `standard+chi_pair=true`. */
function partsOf(rules: string) {
  const [, name = '', mark = '', changes = ''] = /^([^+]*)(\+?)(.*)$/.exec(rules) ?? []
  return { name, marked: name + mark, changes: [...new URLSearchParams(changes)] }
}

export function rulesName({ game, rules }: Played): string {
  if (rules === ONLY_RULES) return gameTitle(game)
  const { marked } = partsOf(rules)
  return clientOf(game).describeRules?.(marked) ?? `${gameTitle(game)} · ${marked}`
}

/** A sentence for each switch that is changed. */
export function rulesChanges({ game, rules }: Played): string[] {
  const { name, changes } = partsOf(rules)
  const valueOf = (text: string) => (/^(true|false|null|\d+)$/.test(text) ? JSON.parse(text) : text)
  const changed = Object.fromEntries(changes.map(([key, text]) => [key, valueOf(text)]))
  return (
    clientOf(game).describeChanges?.({ name }, { name, ...changed }) ??
    changes.map((change) => change.join(': '))
  )
}

/** Two versions of one rule set would have the same name, so they are numbered. */
export function distinctRulesName(one: Played, all: Played[]): string {
  const name = rulesName(one)
  const namesakes = all.filter((each) => rulesName(each) === name).map(({ rules }) => rules)
  return namesakes.length > 1 ? `${name} (${namesakes.sort().indexOf(one.rules) + 1})` : name
}
