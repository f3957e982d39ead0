/** The rule sets, which only the server knows. */
import { shallowRef } from 'vue'
import { listRuleSets } from '@/shared/api/routes'
import { isGold, type Card } from '@/shared/cards/cards'
import { i18n } from '@/shared/i18n'
import { GAME, type RuleSet } from '../types'

/** What a config that names no rule set means to the server, in any language. */
export const DEFAULT_RULES = 'standard'

/** What is chosen until someone chooses: the rules that speakers of the page's language play. */
export function defaultRules(): string {
  const { t, te } = i18n.global
  return te('four_color.defaultRules') ? t('four_color.defaultRules') : DEFAULT_RULES
}

const listed = shallowRef<RuleSet[] | null>(null)
/** Shared, since a list of rounds asks once for each. */
let asking: Promise<RuleSet[]> | undefined

/** Null until `fetchRuleSets` has succeeded. */
export const listedRuleSets = () => listed.value

export const findRuleSet = (name: string) => listed.value?.find(({ rules }) => rules.name === name)

export async function fetchRuleSets(): Promise<RuleSet[]> {
  try {
    return (listed.value = await (asking ??= listRuleSets<RuleSet>(GAME)))
  } catch (failure) {
    asking = undefined
    throw failure
  }
}

export const hasGold = ({ faces }: RuleSet) => (faces as Card[]).some(isGold)

/** Such rules pay by the points above that least, with no big win and no side payments. */
export const needsPoints = ({ least_points }: RuleSet) => least_points > 0
