import type { Standing } from './api'

/** Equal points share a place. */
export const placeOf = (standings: Standing[], { points }: Standing) =>
  1 + standings.filter((other) => other.points > points).length

/** The rule sets that these standings are made of, the most played first. */
export function ruleSetsIn(standings: Standing[]): string[] {
  const rounds = new Map<string, number>()
  for (const part of standings.flatMap(({ by_rules }) => by_rules)) {
    rounds.set(part.rules, (rounds.get(part.rules) ?? 0) + part.rounds)
  }
  return [...rounds].sort(([, a], [, b]) => b - a).map(([rules]) => rules)
}

/** The standings of one rule set, best first. */
export const under = (standings: Standing[], rules: string): Standing[] =>
  standings
    .flatMap(({ user, by_rules }) =>
      by_rules.filter((part) => part.rules === rules).map((part) => ({ ...part, user, by_rules })),
    )
    .sort((a, b) => b.points - a.points || b.wins - a.wins)
